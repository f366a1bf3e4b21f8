import type { SourceMark } from '../../contract/verdict';
import type { Execution } from '../../sandbox/sandbox';
import { lastWords, splitTrace } from '../diagnostics';
import type { Crash } from '../language';
import type { Transpiled } from './transpile';

const FRAME = /^ +at (?:(.{1,200}?) \()?[^\s(]*transpiled\.[cm]js:(\d{1,9}):(\d{1,9})\)?$/;
const OUT_OF_MEMORY =
  /JavaScript heap out of memory|Fatal (?:process|JavaScript) (?:out of memory|invalid size|OOM)|allocation failed|InternalError: out of memory/i;

/** Rewrites a stack trace in terms of the learner's source, and drops the frames of other code. */
export function explainScriptCrash(
  execution: Execution,
  script: Transpiled,
  fileName: string,
): Crash {
  const stderr = lastWords(execution);
  if (OUT_OF_MEMORY.test(stderr)) return { cause: 'memory', log: '', marks: [] };

  const lines = splitTrace(stderr).trace?.split('\n') ?? [];
  const message = lines.filter((line) => !/^ +at /.test(line)).join('\n');
  const marks: SourceMark[] = [];
  const frames = new Set<string>();
  for (const [, name, line, column] of lines
    .flatMap((text) => [FRAME.exec(text) ?? []])
    .slice(0, 30)) {
    const place = line ? script.locate(Number(line), Number(column)) : null;
    if (!place) continue;
    if (marks.length === 0) marks.push({ ...place, text: message });
    const where = `${fileName}:${place.line}:${place.column}`;
    frames.add(
      name && !name.endsWith('<anonymous>') ? `    at ${name} (${where})` : `    at ${where}`,
    );
  }
  const cause = /Maximum call stack size exceeded|stack overflow/.test(message) ? 'stack' : null;
  return { cause, log: [message, ...frames].join('\n'), marks };
}
