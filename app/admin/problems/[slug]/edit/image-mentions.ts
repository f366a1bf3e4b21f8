import escapeRegExp from 'lodash/escapeRegExp.js';
import type { ProblemText } from './draft';

/** The image's name as the end of an address: in `![](…)`, in a link's definition, or in `src`. */
function mentionOf(name: string): RegExp {
  const forms = [name, encodeURIComponent(name)].map(escapeRegExp).join('|');
  const before = String.raw`(?:\]\( ?<?|\]: ?<?|src=["'])(?:[\w./-]{0,100}/)?`;
  return new RegExp(String.raw`(${before})(?:${forms})(?=[)>\s"']|$)`, 'g');
}

export function mentionsImage(texts: ProblemText[], name: string): boolean {
  return texts.some(({ statement, clues, editorial }) =>
    mentionOf(name).test(`${statement}\n${clues}\n${editorial}`),
  );
}

export function renameMentions(texts: ProblemText[], from: string, to: string): ProblemText[] {
  const rename = (text: string) => text.replace(mentionOf(from), (_, start: string) => start + to);
  return texts.map((text) => ({
    ...text,
    statement: rename(text.statement),
    clues: rename(text.clues),
    editorial: rename(text.editorial),
  }));
}
