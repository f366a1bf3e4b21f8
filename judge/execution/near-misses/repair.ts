import { excerpt } from '../../contract/excerpt';
import type { Note } from '../../contract/note';

const QUOTED_CHARACTERS = 60;

/** A wrong answer, with all that its author may see beside it. */
export interface Texts {
  input: string;
  expected: string;
  actual: string;
}

/** The answer with one kind of slip undone. The note is true if the problem accepts that text. */
export interface Repair {
  text: string;
  note: Note;
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/);
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** A program's text as part of a sentence: short, and with nothing that controls a terminal. */
export function quoted(text: string): string {
  return excerpt(text.trim(), QUOTED_CHARACTERS).replace(/\s/g, ' ').replace(/\p{C}/gu, '\ufffd');
}

export function areSame(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/** `layout` with these items in place of what the global pattern matches in it. */
export function laidOutAs(layout: string, pattern: RegExp, items: string[]): string {
  let index = 0;
  return layout.replace(pattern, () => items[index++]);
}
