// What the readers of each language find in pasted code. Types are still as they were written.

export interface Declaration {
  name: string;
  /** The class that it is in. */
  owner?: string;
  parameters: { name: string; type?: string }[];
  returns?: string;
  isConstructor: boolean;
  isPrivate: boolean;
  /** Without its comments. */
  body: string;
}

const OPENING = '([{<';
const CLOSING = ')]}>';

/** Spaces in place of all but the line ends, so that every offset stays. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/** The offset of the bracket that closes the one at `start`, or the end if none does. */
export function closingOf(text: string, start: number): number {
  const [opening, closing] = [text[start], CLOSING[OPENING.indexOf(text[start])]];
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === opening) depth++;
    if (text[at] === closing && --depth === 0) return at;
  }
  return text.length;
}

/** Each parameter of a list, without its default value. */
export function splitParameters(list: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of list) {
    depth += Number(OPENING.includes(character)) - Number(CLOSING.includes(character));
    if (character === ',' && depth <= 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.split('=')[0].trim()).filter(Boolean);
}

/** `name: type`, as Python and TypeScript have it. */
export function readAnnotated(parameter: string): Declaration['parameters'][number] {
  const [name, ...type] = parameter.split(':');
  return {
    name: name.match(/[\p{L}\p{N}_$]+/gu)?.at(-1) ?? '',
    type: type.join(':').trim() || undefined,
  };
}
