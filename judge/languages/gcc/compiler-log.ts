import { findMarks, withoutFolders } from '../diagnostics';

const INCLUDE_CHAIN = /^(?:In file included| +) from .*\n/gm;
const HARNESS_FILE = /^(?:entry\.\w+|harness[\w-]*\.\w+):/;

/** GCC's errors without host paths, and without the harness's wherever the learner has some. */
export function cleanCompilerLog(log: string, fileName: string): string {
  // A message's quoted source lines are indented, and so stay with it.
  const messages = log
    .replace(INCLUDE_CHAIN, '')
    .split(/^(?=\S)/m)
    .map((message) => message.replace(/.*/, withoutFolders));
  const hasOwnErrors = findMarks(messages.join(''), fileName).length > 0;
  return messages.filter((message) => !hasOwnErrors || !HARNESS_FILE.test(message)).join('');
}
