import type { Allowance, LanguageId } from '../contract/language';
import type { Signature } from '../contract/signature';
import type { Limits, Rules } from '../contract/spec';
import type { Explanation, SourceMark } from '../contract/verdict';
import type { Box, Command, CommandLimits, Execution, Sandbox, View } from '../sandbox/sandbox';

/** What the site needs of a language. It holds wherever the language is judged. */
export interface LanguageDescription {
  id: LanguageId;
  name: string;
  /** The name under which a learner's source appears in errors. */
  fileName: string;
  allowance: Allowance;
  starter(rules: Rules): string;
}

export interface Language extends LanguageDescription {
  /** The command that installs the toolchain on Debian and Ubuntu. */
  install: string;
  /** A stdin program that prints the sum of two integers. */
  selfTest: string;
  /** Candidates, best first. The first to pass the self-test is used. */
  findToolchains(host: Host): AsyncIterable<Toolchain>;
}

export interface Host {
  sandbox: Sandbox;
  cacheDir: string;
  compilerLimits: CommandLimits;
}

export interface Toolchain {
  version: string;
  view: View;
  build(box: Box, source: string, signature: Signature | null): Promise<Executable | CompileError>;
  /** Builds what makes later builds quicker. Nothing waits for it. */
  warmUp?(): Promise<void>;
}

export interface CompileError {
  compileError: Explanation;
}

/**
 * A built program. On stdin it is an ordinary program. As a function, its harness reads the packed
 * arguments from descriptor 4 and writes the answer to descriptor 3: see `../harness-protocol.ts`.
 */
export interface Executable {
  command(limits: Limits): Pick<Command, 'argv' | 'env' | 'signalsStart'>;
  explainCrash(execution: Execution): Crash | Promise<Crash>;
}

/** What a language can tell from a program that ended badly. */
export interface Crash {
  cause: 'memory' | 'stack' | null;
  log: string;
  marks: SourceMark[];
}
