// Builds the variant `recorded`. This runs outside the sandbox, so it only parses, and within bounds.
import type { ParserPlugin } from '@babel/parser';
import type { NoteKey } from '../../../contract/note';
import { isTooMuch, runWithin } from '../../../host/time-bound';
import type { CompileError } from '../../language';
import { type Dialect, transpile, type Transpiled } from '../transpile';
import { addProbes } from './probes';
import { CALL } from './readers';

/** Babel backtracks in TypeScript, and a few hundred characters can keep it busy for years. */
const LONGEST_MS = 1000;
const NEWER_SYNTAX: ParserPlugin[] = [
  'decorators',
  'decoratorAutoAccessors',
  'explicitResourceManagement',
];

function refusal(key: NoteKey): CompileError {
  return { compileError: { notes: [{ key }], log: '', marks: [] } };
}

async function instrument(source: string, dialect: Dialect): Promise<string> {
  const { parse } = await import('@babel/parser');
  function work(): string {
    const { program } = parse(source, {
      plugins: dialect === 'ts' ? ['typescript', ...NEWER_SYNTAX] : NEWER_SYNTAX,
      // What is an error has been decided by the plain build.
      errorRecovery: true,
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      createParenthesizedExpressions: true,
      attachComment: false,
    });
    return addProbes(source, program);
  }
  return runWithin(LONGEST_MS, work);
}

/** The probes go in before esbuild renames and moves anything, so names and lines are the learner's. */
export async function transpileRecorded(
  source: string,
  dialect: Dialect,
  target: string,
): Promise<Transpiled | CompileError> {
  if (source.includes(CALL)) return refusal('recording.unsupported');
  let instrumented: string;
  try {
    instrumented = await instrument(source, dialect);
  } catch (error) {
    return refusal(isTooMuch(error) ? 'recording.tooComplex' : 'recording.unsupported');
  }
  // A function's body is now a block, and esbuild renames the functions that a block declares.
  const script = await transpile(instrumented, dialect, target, { keepNames: true });
  return 'compileError' in script ? refusal('recording.unsupported') : script;
}
