import { MESSAGES } from '../i18n/messages';

const IGNORED = /[\s_\p{Dash_Punctuation}\p{Default_Ignorable_Code_Point}]/gu;

/** Equal for texts that differ only in case, spacing, hyphens or Unicode form. */
export function searchKey(text: string): string {
  // Ending in capitals makes one letter of ß and ss, and of the two small sigmas.
  return text.normalize('NFKC').toLowerCase().toUpperCase().replace(IGNORED, '').normalize();
}

const TAG_NAMES = Object.values(MESSAGES).map(
  ({ tags }) => new Map<string, string>(Object.entries(tags)),
);

/** Of the tag as it is stored, and of its name in each language. */
export function tagKeys(tag: string): string[] {
  return [...new Set([tag, ...TAG_NAMES.flatMap((names) => names.get(tag) ?? [])].map(searchKey))];
}
