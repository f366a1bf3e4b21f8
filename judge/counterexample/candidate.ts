import type { Value } from '../contract/value';

/** One valid input. Its values are never changed. */
export interface Candidate {
  /** As `parseInput` gives them. */
  values: Value[];
  /** How many numbers and characters it has. */
  cells: number;
  /** A 64-bit hash of its content. */
  key: string;
}

export function candidateOf(values: Value[]): Candidate {
  let cells = 0;
  let [first, second] = [0x811c9dc5, 0x2545f491];
  const mix = (word: number) => {
    first = Math.imul(first ^ word, 0x01000193);
    first ^= first >>> 15;
    second = Math.imul((second + word) | 0, 0x5bd1e995);
    second ^= second >>> 13;
  };
  const visit = (value: Value): void => {
    if (Array.isArray(value)) {
      mix(value.length);
      for (const item of value) visit(item);
      return;
    }
    cells += typeof value === 'string' ? [...value].length : Number(value !== null);
    if (typeof value === 'number' && (value | 0) === value) return mix(value);
    const text = String(value);
    mix(~text.length);
    for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
  };
  visit(values);
  return { values, cells, key: `${cells}:${first >>> 0}:${second >>> 0}` };
}
