import { blank, closingOf, type Declaration, readAnnotated, splitParameters } from './declaration';

/** A short string is matched only so that a `#` in it is no comment. It may be a quoted type. */
const NOT_CODE = /("""|''')[^]*?(?:\1|$)|#.*|(["'])(?:\\.|(?!\2).)*\2/g;
const DEFINITION = /^([ \t]*)(?:(class)|(?:async )?def)[ \t]+([\p{L}\p{N}_]+)[ \t]*/gmu;

/** Where the block ends whose first line is indented so far. */
function endOfBlock(code: string, from: number, indent: number): number {
  const next = new RegExp(`\\n[ \\t]{0,${indent}}\\S`).exec(code.slice(from));
  return next ? from + next.index : code.length;
}

/** Older starter code has its types in the docstring. */
function documentedIn(text: string, label: string): string | undefined {
  return new RegExp(`:${label}:(.+)`)
    .exec(text)?.[1]
    .trim()
    .replace(/^None\b.*/, 'None');
}

export function readPython(source: string): Declaration[] {
  const code = source.replace(NOT_CODE, (found, _long, short) => (short ? found : blank(found)));
  const declarations: Declaration[] = [];
  let owner = { name: '', end: 0 };
  let skippedTo = 0;
  for (const { 0: head, 1: indent, 2: isClass, 3: name, index } of code.matchAll(DEFINITION)) {
    if (index < skippedTo) continue;
    const opening = index + head.length;
    const closing = code[opening] === '(' ? closingOf(code, opening) : opening;
    const end = endOfBlock(code, closing, indent.length);
    const isInClass = index < owner.end;
    if (isClass && !isInClass) owner = { name, end };
    else skippedTo = end;
    if (isClass) continue;
    const written = source.slice(closing, end);
    declarations.push({
      name,
      owner: isInClass ? owner.name : undefined,
      parameters: splitParameters(code.slice(opening + 1, closing))
        .map(readAnnotated)
        .filter((each) => !['', 'self', 'cls'].includes(each.name))
        .map((each) => ({
          ...each,
          type: each.type ?? documentedIn(written, `type ${each.name}`),
        })),
      returns:
        /^\)\s*->([^:\n]+)/.exec(code.slice(closing, end))?.[1].trim() ??
        documentedIn(written, 'rtype'),
      isConstructor: name === '__init__',
      isPrivate: name.startsWith('_') && name !== '__init__',
      body: code.slice(closing, end),
    });
  }
  return declarations;
}
