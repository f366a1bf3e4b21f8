import type { Tree } from './space';

/** One valid input. */
export interface Candidate {
  /** One for each parameter. */
  trees: Tree[];
  /** How many numbers and characters it has. */
  cells: number;
  /** A 64-bit hash of its content. */
  key: string;
}

export function candidateOf(trees: Tree[]): Candidate {
  let cells = 0;
  let [first, second] = [0x811c9dc5, 0x2545f491];
  const mix = (word: number) => {
    first = Math.imul(first ^ word, 0x01000193);
    first ^= first >>> 15;
    second = Math.imul((second + word) | 0, 0x5bd1e995);
    second ^= second >>> 13;
  };
  const visit = (tree: Tree): void => {
    if (Array.isArray(tree)) {
      mix(tree.length);
      for (const item of tree) visit(item);
      return;
    }
    cells++;
    if (typeof tree === 'number' && (tree | 0) === tree) return mix(tree);
    const text = String(tree);
    mix(~text.length);
    for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
  };
  visit(trees);
  return { trees, cells, key: `${cells}:${first >>> 0}:${second >>> 0}` };
}
