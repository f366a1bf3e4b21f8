import type { SourceMark } from '../../contract/verdict';

const INCLUDE_CHAIN = /^(?:In file included| +) from .*\n/gm;
const FOLDERS = /(?<![\w.])\/(?:[\w.+-]+\/)+/g;
const HARNESS_FILE = /^(?:entry\.\w+|harness\.\w+):/;

/** GCC's errors without host paths, and without the harness's wherever the learner has some. */
export function cleanCompilerLog(log: string, fileName: string): string {
  // A message's quoted source lines are indented, and so stay with it.
  const messages = log
    .replace(INCLUDE_CHAIN, '')
    .split(/^(?=\S)/m)
    .map((message) => message.replace(/.*/, (heading) => heading.replace(FOLDERS, '')));
  const hasOwnErrors = findMarks(messages.join(''), fileName).length > 0;
  return messages.filter((message) => !hasOwnErrors || !HARNESS_FILE.test(message)).join('');
}

export function findMarks(log: string, fileName: string): SourceMark[] {
  const errors = log.matchAll(/^([\w.]+):(\d{1,9}):(\d{1,9}): (?:fatal )?error: (.*)$/gm);
  return [...errors]
    .filter(([, file]) => file === fileName)
    .map(([, , line, column, text]) => ({ line: Number(line), column: Number(column), text }));
}
