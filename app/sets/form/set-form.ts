// What the dialog holds of a set, and how two people's edits of it come together.
import isEqual from 'lodash/isEqual.js';
import { type Merged, mergeRecord, type Versions } from '@/lib/merge/merge';
import type { ProblemSet, SetEdit } from '@/lib/schemas';

export interface SetForm {
  title: string;
  opensAt: string;
  dueAt: string;
  /** Slugs, in order. */
  problems: string[];
}

/** As a `datetime-local` field has it: on the browser's clock, to the minute. */
function toField(iso: string | null | undefined): string {
  if (!iso) return '';
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A time that was not touched stays as it is stored, even in the hour that clocks repeat. */
function fromField(value: string, stored: string | null | undefined): string | null {
  if (value === toField(stored)) return stored ?? null;
  return value ? new Date(value).toISOString() : null;
}

export function toForm(set: ProblemSet | undefined): SetForm {
  return {
    title: set?.title ?? '',
    opensAt: toField(set?.opensAt),
    dueAt: toField(set?.dueAt),
    problems: set?.problems.map(({ slug }) => slug) ?? [],
  };
}

export function toRequest(form: SetForm, base: ProblemSet | undefined): SetEdit {
  return {
    ...form,
    opensAt: fromField(form.opensAt, base?.opensAt),
    dueAt: fromField(form.dueAt, base?.dueAt),
    revision: base?.revision,
  };
}

/** What I ticked and unticked is applied to their list. A new order of mine cannot be. */
export function mergeProblems({ base, mine, theirs }: Versions<string[]>): Merged<string[]> {
  const kept = base.filter((slug) => mine.includes(slug));
  const added = mine.filter((slug) => !base.includes(slug));
  const remaining = theirs.filter((slug) => mine.includes(slug) || !base.includes(slug));
  const value = [...new Set([...remaining, ...added])];
  const fits = isEqual(mine, [...kept, ...added]) && value.length > 0;
  return fits ? { value, conflicts: [] } : { value: mine, conflicts: [[]] };
}

/** The form has my value in each of the fields that conflict. */
export function mergeForms(versions: Versions<SetForm>): {
  form: SetForm;
  conflicts: (keyof SetForm)[];
} {
  const { value, conflicts } = mergeRecord(versions, { problems: mergeProblems });
  return { form: value, conflicts: conflicts.map(([field]) => field as keyof SetForm) };
}
