// What the form edits. It is the definition itself, so that what no field shows is saved as it came.
import type { DeclaredParameter } from '@/judge/contract/spec';
import type { Locale } from '@/lib/i18n/locale';
import type { EditedProblem, Image, ProblemDefinition } from '@/lib/schemas';

export interface DraftImage extends Image {
  /** A data URL of its content, until it is saved with the problem. */
  unsaved?: string;
}

export interface ProblemDraft extends ProblemDefinition {
  slug: string;
  images: DraftImage[];
}

export type ProblemText = ProblemDefinition['texts'][number];

/** The props of a control for one part of the draft. */
export interface Editing<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export const FREE_SIZE = { min: 1, max: 100 };
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

export function blankText(locale: Locale): ProblemText {
  return { locale, title: '', statement: '', editorial: '', clues: '' };
}

export function blankDraft(locale: Locale): ProblemDraft {
  const numbers: DeclaredParameter = {
    name: 'numbers',
    type: 'int[]',
    size: [FREE_SIZE],
    min: -1000,
    max: 1000,
  };
  return {
    slug: '',
    points: 100,
    difficulty: 'easy',
    tags: [],
    origin: null,
    counterexamplesFromTests: false,
    texts: [blankText(locale)],
    rules: {
      call: { mode: 'function', name: 'solution', returns: 'int' },
      input: { sizes: {}, parameters: [numbers] },
      comparison: { rule: 'values' },
      limits: { cpuMs: 1000, memoryMb: 256 },
    },
    programs: { validators: [], solutions: [], wrong: [] },
    images: [],
  };
}

export function toDraft({
  revision: _revision,
  state: _state,
  ...draft
}: EditedProblem): ProblemDraft {
  return draft;
}

/** Empty for a title with no Latin letters or digits. */
export function slugOf(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 64) ?? '';
}

export function unusedName(stem: string, taken: string[], ending = ''): string {
  let name = stem + ending;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${number}${ending}`;
  return name;
}

export function unusedFileName(wanted: string, taken: string[]): string {
  const [, stem, ending] = /^(.*?)(\.\w+)?$/.exec(wanted) ?? [];
  return unusedName(stem || 'image', taken, ending);
}
