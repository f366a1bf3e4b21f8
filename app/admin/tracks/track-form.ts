// What the dialog holds of a track, and how two edits of it come together.
import { mergeProblems } from '@/app/sets/form/set-form';
import { type Locale, LOCALES } from '@/lib/i18n/locale';
import { mergeRecord, type Versions } from '@/lib/merge/merge';
import type { NewTrack, TrackDetail } from '@/lib/schemas';

export const TEXT_FIELDS = LOCALES.flatMap((locale) =>
  (['title', 'description'] as const).map((part) => ({
    name: `${part}-${locale}` as const,
    part,
    locale,
  })),
);

type Texts = Record<`${'title' | 'description'}-${Locale}`, string>;

export interface TrackForm extends Texts {
  slug: string;
  /** Slugs, in order. */
  problems: string[];
}

export function toForm(track: TrackDetail | undefined): TrackForm {
  const texts = TEXT_FIELDS.map(({ name, part, locale }) => [
    name,
    track?.texts.find((text) => text.locale === locale)?.[part] ?? '',
  ]);
  return {
    ...(Object.fromEntries(texts) as Texts),
    slug: track?.slug ?? '',
    problems: track?.problems.map(({ slug }) => slug) ?? [],
  };
}

/** A language in which nothing is written is left out. */
export function textsOf(form: TrackForm): NewTrack['texts'] {
  return LOCALES.map((locale) => ({
    locale,
    title: form[`title-${locale}`].trim(),
    description: form[`description-${locale}`].trim(),
  })).filter(({ title, description }) => title !== '' || description !== '');
}

/** The form has my value in each of the fields that conflict. */
export function mergeForms(versions: Versions<TrackForm>): {
  form: TrackForm;
  conflicts: (keyof TrackForm)[];
} {
  const { value, conflicts } = mergeRecord(versions, { problems: mergeProblems });
  return { form: value, conflicts: conflicts.map(([field]) => field as keyof TrackForm) };
}
