import { excerpt } from '../contract/excerpt';
import type { Note } from '../contract/note';
import type { SourceMark } from '../contract/verdict';
import type { Execution } from '../sandbox/sandbox';
import type { Entry } from './entry';
import type { CompileError } from './language';

const LOG_CHARACTERS = 8 * 1024;
const MAX_MARKS = 20;

/** The end of standard error, where a runtime says why it gave up. */
export function lastWords({ stderr }: Execution): string {
  return stderr.subarray(-LOG_CHARACTERS).toString();
}

export function compileError(log: string, marks: SourceMark[]): CompileError {
  const shortMarks = marks
    .slice(0, MAX_MARKS)
    .map((mark) => ({ ...mark, text: excerpt(mark.text, 500) }));
  return {
    compileError: { notes: [], log: excerpt(log.trim(), LOG_CHARACTERS), marks: shortMarks },
  };
}

export function compilerGaveUp(): CompileError {
  return { compileError: { notes: [{ key: 'limit.compiler' }], log: '', marks: [] } };
}

/** Harnesses print this line before a trace, to set it apart from the program's own prints. */
const TRACE_HEADING = '--- uncaught ---\n';

/** Standard error as the program's own prints, and the trace that a harness added. */
export function splitTrace(stderr: string): { prints: string; trace: string | null } {
  const start = stderr.lastIndexOf(TRACE_HEADING);
  if (start < 0) return { prints: stderr, trace: null };
  return {
    prints: stderr.slice(0, start),
    trace: stderr.slice(start + TRACE_HEADING.length).trim(),
  };
}

/** Errors in the form that GCC, swiftc and our Java compiler print: `FILE:LINE:COLUMN: error: TEXT`. */
export function findMarks(log: string, fileName: string): SourceMark[] {
  const errors = log.matchAll(/^([\w.]+):(\d{1,9}):(\d{1,9}): (?:fatal )?error: (.*)$/gm);
  return [...errors]
    .filter(([, file]) => file === fileName)
    .map(([, , line, column, text]) => ({ line: Number(line), column: Number(column), text }));
}

/** Paths shortened to their file names, so that they say nothing of the host. */
export function withoutFolders(text: string): string {
  return text.replace(/(?<![\w.])\/(?:[\w.+-]+\/)+/g, '');
}

/** Says that the code lacks the entry, or that method of it. */
export function missingNote({ name, methods }: Entry, method?: string): Note {
  if (method) return { key: 'crash.missingMethod', params: { name, method } };
  return { key: methods ? 'crash.missingClass' : 'crash.missingFunction', params: { name } };
}

/** For compiled languages, whose harness cannot even be built without what is missing. */
export function missing(note: Note): CompileError {
  return { compileError: { notes: [note], log: '', marks: [] } };
}
