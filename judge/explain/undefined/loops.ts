// Any sum overflows in a loop that never ends, and is then not the reason.
import { type Code, NAME, type Span } from './code';

/** In tokens. It bounds the time that a source full of loops can take. */
const FURTHEST_HEADER = 1000;

function contains([first, last]: Span, at: number): boolean {
  return first <= at && at <= last;
}

/** The first `;` or closing brace from a token on, past what is in brackets. */
function endOfStatement(code: Code, from: number): number {
  let at = from;
  while (at < code.tokens.length && !/^[;}]$/.test(code.textAt(at)))
    at =
      code.textAt(at) === '{'
        ? (code.partnerOf(at) ?? at + 1)
        : Math.max(code.partnerOf(at) ?? 0, at + 1);
  return at;
}

/** What stands between the brackets of each loop that a token is in. */
function headersAround(code: Code, inner: number): Span[] {
  return code.tokens.flatMap(({ text }, at): Span[] => {
    const closing = /^(?:while|for)$/.test(text) ? code.partnerOf(at + 1) : undefined;
    if (closing === undefined || Math.abs(at - inner) > FURTHEST_HEADER) return [];
    const block = code.textAt(at - 1) === '}' ? (code.partnerOf(at - 1) ?? at) : at;
    const start = code.textAt(block - 1) === 'do' ? block : at;
    const isAround = start <= inner && inner <= endOfStatement(code, closing + 1);
    return isAround ? [[at + 2, closing - 1]] : [];
  });
}

function namesIn(code: Code, span: Span): string[] {
  return code
    .spaced(span)
    .split(' ')
    .filter((word) => NAME.test(word));
}

/** Whether an operation may decide when a loop around it ends. */
export function steersLoop(code: Code, operation: Span): boolean {
  const headers = headersAround(code, operation[0]);
  if (headers.some((header) => contains(header, operation[0]))) return true;
  const tested = headers.flatMap((header) => namesIn(code, header));
  let start = operation[0];
  while (!/^[;{}]?$/.test(code.textAt(start - 1))) start--;
  const statement = code.spaced([start, endOfStatement(code, operation[1] + 1) - 1]);
  const [, target, sign, value = ''] =
    /(?:^| )(\S+) ([-+*/%]?=|<<=|\+\+|--)(?: (.*))?$/.exec(statement) ?? [];
  if (!target) return false;
  const accumulates = sign !== '=' || value.split(' ').includes(target);
  const steering = accumulates ? [target] : [target, ...namesIn(code, operation)];
  return steering.some((name) => tested.includes(name));
}
