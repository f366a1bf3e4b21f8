// How each variant of a C or C++ program is built.
import type { Variant } from '../../contract/job';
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

type OpenBuilder = (context: BuildContext, ordinary: Builder) => Builder | Promise<Builder>;

const VARIANTS: Partial<Record<Variant, OpenBuilder>> = {};

export async function openBuilder(context: BuildContext): Promise<Builder> {
  const { gcc, box, fileName, source } = context;
  const ordinary: Builder = {
    compile: (args) => gcc.compile(box, args),
    finish: (compilation) => gcc.outcomeOf(compilation, box, fileName, source),
  };
  const open = source.variant && VARIANTS[source.variant];
  return open ? open(context, ordinary) : ordinary;
}
