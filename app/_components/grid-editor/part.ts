// What the editor of each part of an input is given.
import type { Draft } from '@/judge/contract/conform/draft';
import type { SequenceStructure } from '@/judge/contract/input/structure';
import type { Note } from '@/judge/contract/note';
import type { Value } from '@/judge/contract/value';
import type { Path } from '../pictures/drawing/differences';
import type { Input } from '../pictures/drawing/draw-input';

/** Why a change was not made: the rule that it would break, or that no valid input has it. */
export type Refusal = Note | 'noRoom';

/** Each returns whether the input is valid and has the change. */
export interface Editing {
  input: Input;
  /** Always takes the value. */
  put: (path: Path, value: Value) => boolean;
  /** Takes the value only if the input is valid with it. */
  propose: (path: Path, value: Value) => boolean;
  /** Takes the nearest valid input that has these items. */
  resize: (path: Path, items: Draft[]) => boolean;
  /** Takes a whole valid input, or says that there is none. */
  adopt: (values: Value[] | null) => boolean;
  refuse: (refusal: Refusal) => void;
}

export interface PartProps<Kind = SequenceStructure> {
  /** As code would name it, such as `lists[2]`. */
  name: string;
  structure: Kind;
  items: Value[];
  path: Path;
  editing: Editing;
}
