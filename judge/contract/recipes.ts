// What a generator in JavaScript or TypeScript may export as `recipes`, in place of reading stdin.

/** Which way a binary tree leans. All but the first two are one chain of nodes. */
export type Lean = 'random' | 'balanced' | 'left' | 'right' | 'zigzag';

/** Chance that depends only on the recipe's line. Both ends of every range are included. */
export interface Chance {
  integer(low: number, high: number): number;
  integers(count: number, low: number, high: number): number[];
  /** Different integers, in any order. */
  distinct(count: number, low: number, high: number): number[];
  choose<Item>(items: ArrayLike<Item>): Item;
  shuffled<Item>(items: Iterable<Item>): Item[];
  word(length: number, alphabet: string): string;
  /** The level order of a tree with these values from left to right: sorted ones give a search tree. */
  tree(values: number[], lean?: Lean): (number | null)[];
  /** Pairs of nodes, with no loops and no pair twice. The first `nodes - 1` connect all nodes. */
  edges(nodes: number, count: number, firstNode?: number): [number, number][];
}

/** An input's text, or a list with one item for each line. */
export type Made = string | unknown[];

/** The line `wide 100 7` calls `wide(chance, 100, 7)`. */
export type Recipes = Record<string, (chance: Chance, ...numbers: number[]) => Made>;
