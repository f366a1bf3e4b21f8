// The steps of a C or C++ build that a variant may take in its own way.
import type { Box, Execution } from '../../sandbox/sandbox';
import type { CompileError, Executable, Host, Source } from '../language';
import type { Gcc } from './gcc';

export interface BuildContext {
  host: Host;
  gcc: Gcc;
  language: 'c' | 'cpp';
  box: Box;
  /** The learner's source, which is in the box already. */
  fileName: string;
  source: Source;
}

export interface Builder {
  /**
   * Makes the file `program`, given the ordinary build's files, flags and objects. It is called again
   * where a build gets a second try.
   */
  compile(args: string[]): Promise<Execution>;
  /** Given the last compilation that counts. */
  finish(compilation: Execution): Promise<Executable | CompileError>;
}
