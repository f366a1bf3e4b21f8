import type { Note } from '../../contract/note';
import type { Explanation } from '../../contract/verdict';

/** What a program that gives no answer was seen doing. */
export interface Sighting {
  line: number;
  note: Note;
  /**
   * How sure it is that the program would never end. What is only `observed` may also be true of
   * code that is merely slow.
   */
  certainty: 'proven' | 'likely' | 'observed';
}

/** Runs a program under its recorder. Code that cannot be recorded has none. */
export type Observe = (input: Uint8Array) => Promise<Sighting | null>;

export function withSighting(explanation: Explanation, sighting: Sighting | null): Explanation {
  if (!sighting) return explanation;
  const { line, note } = sighting;
  const { notes, log, marks } = explanation;
  return { notes: [...notes, { ...note, line }], log, marks: [{ line, text: '', note }, ...marks] };
}
