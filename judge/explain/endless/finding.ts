import type { Note } from '../../contract/note';
import type { Sighting } from '../../counterexample/overruns/sighting';

/** The lists in a note name this many variables at most. */
export const MOST_NAMED = 4;

export function sighting(
  line: number,
  certainty: Sighting['certainty'],
  key: Note['key'],
  params: Note['params'] = {},
): Sighting {
  return { line, certainty, note: { key, params } };
}
