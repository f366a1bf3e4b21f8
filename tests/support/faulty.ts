import { solution } from './solutions';

/** A correct solution of a built-in problem with a fault put in, as the body of a submission. */
export function faulty(problem: string, file: string, ...edits: [string, string][]) {
  const correct = solution(problem, `solutions/${file}`);
  const source = edits.reduce((text, [before, after]) => {
    if (!text.includes(before)) throw new Error(`${problem}/${file} has no “${before}”`);
    return text.replace(before, () => after);
  }, correct.source);
  return { ...correct, source };
}
