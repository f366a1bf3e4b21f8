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

/** What lies between an input as it was given and as it is stored. */
export function findTidyings(given: string, stored: string): Tidying[] {
  if (given === stored) return [];
  const tidyings: Tidying[] = [];
  let text = given;
  for (const [tidying, apply] of STEPS) {
    const tidied = apply(text);
    // What the stored form has too, such as two spaces in a string, was not tidied.
    if (tidied === text || apply(stored) !== stored) continue;
    tidyings.push(tidying);
    text = tidied;
  }
  if (text.trimEnd() !== stored.trimEnd()) tidyings.push('notation');
  else if (stored.endsWith('\n') && !/[\r\n]\s*$/.test(given)) tidyings.push('finalNewline');
  return tidyings;
}
