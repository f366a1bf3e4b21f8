import type { NoteKey } from '../../../contract/note';

/** Thrown where a program that compiles still cannot be given a recorder. */
export class Unrecordable extends Error {
  constructor(readonly key: NoteKey & `recording.${string}`) {
    super(key);
  }
}
