// Whether the conditions of a recursion compare only numbers that a recording shows.
import { OPERAND, withoutParentheses } from './comparisons';
import type { Statement } from './statements';

const PARTING = /^(?:if|elif|else|return|and|or|&&|\|\||[?:;,=])$/;
const COMPARISON = /^(?:[<>]=?|[=!]==?)$/;

function conditionsIn({ tokens, role }: Statement): string[][] {
  const conditions: string[][] = [];
  let start = 0;
  for (const [end, token] of [...tokens, ';'].entries()) {
    if (!PARTING.test(token)) continue;
    const part = tokens.slice(start, end);
    const decides = role !== 'plain' || tokens[start - 1] === 'if' || /^(?:\?|&&|and)$/.test(token);
    if (part.length > 0 && (decides || part.some((each) => COMPARISON.test(each))))
      conditions.push(withoutParentheses(part));
    start = end + 1;
  }
  return conditions;
}

/** `n * n`, `self.n`, `s[i]` or a string's length may be a base case that is merely far off. */
export function hasPlainConditions(
  statements: Statement[],
  sizeOf: (name: string) => number,
): boolean {
  function isKnown(side: string[]): boolean {
    const found = OPERAND.exec(side.join(' '))?.groups as
      Partial<Record<string, string>> | undefined;
    const name = found?.measured ?? found?.name;
    return found !== undefined && (name === undefined || Number.isFinite(sizeOf(name)));
  }
  return statements.flatMap(conditionsIn).every((tokens) => {
    const at = tokens.findIndex((token) => COMPARISON.test(token));
    if (at >= 0) return isKnown(tokens.slice(0, at)) && isKnown(tokens.slice(at + 1));
    return isKnown(tokens.filter((token) => token !== '!' && token !== 'not'));
  });
}
