export type Tidying =
  'byteOrderMark' | 'lineEnds' | 'invisible' | 'spacing' | 'finalNewline' | 'notation';

/** Spaces around JSON's punctuation carry nothing. */
function tighten(text: string): string {
  return text
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n[ \n]*/g, '\n')
    .replace(/([[,])\s|\s(?=[\],])/g, '$1')
    .replace(/^\s+| $/g, '');
}

const STEPS: [Tidying, (text: string) => string][] = [
  ['byteOrderMark', (text) => text.replace(/^\ufeff/, '')],
  ['lineEnds', (text) => text.replace(/\r\n?/g, '\n')],
  [
    'invisible',
    (text) => text.replace(/[\u200b-\u200d\u2060]/g, '').replace(/[\u00a0\u3000]/g, ' '),
  ],
  ['spacing', tighten],
];

/** It is only a report, so the start of a long input stands for the whole. */
const EXAMINED_CHARACTERS = 64 * 1024;

/** What lies between an input as it was given and as it is stored. */
export function findTidyings(given: string, stored: string): Tidying[] {
  if (given === stored) return [];
  const tidyings: Tidying[] = [];
  const isCut = Math.max(given.length, stored.length) > EXAMINED_CHARACTERS;
  const start = stored.slice(0, EXAMINED_CHARACTERS);
  // A cut may leave a space at the end.
  const clean = isCut ? start.trimEnd() : start;
  let text = given.slice(0, EXAMINED_CHARACTERS);
  if (isCut) text = text.trimEnd();
  for (const [tidying, apply] of STEPS) {
    const tidied = apply(text);
    // What the stored form has too, such as two spaces in a string, was not tidied.
    if (tidied === text || apply(clean) !== clean) continue;
    tidyings.push(tidying);
    text = tidied;
  }
  const isSame = isCut ? clean.startsWith(text) : text.trimEnd() === clean.trimEnd();
  const ending = given.slice(-EXAMINED_CHARACTERS);
  if (!isSame) tidyings.push('notation');
  else if (stored.endsWith('\n') && !/[\r\n]/.test(ending.slice(ending.trimEnd().length)))
    tidyings.push('finalNewline');
  return tidyings;
}
