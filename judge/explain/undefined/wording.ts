import type { Note } from '../../contract/note';

/** For a message that reads well with the learner's own words, and without. */
export function quoting(code: string | null): { quoted: 'yes' | 'no'; code: string } {
  return { quoted: code ? 'yes' : 'no', code: code ?? '' };
}

export function indexNote(
  index: string | number,
  length: number,
  container: string,
  name: string | null,
): Note {
  const params = { index: `${index}`, length: `${length}`, container, ...quoting(name) };
  return length === 0
    ? { key: 'fault.indexOfEmpty', params }
    : { key: 'fault.index', params: { ...params, last: `${length - 1}` } };
}
