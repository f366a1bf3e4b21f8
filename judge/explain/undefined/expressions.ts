// Finds the expression that a check belongs to. GCC gives the place of its operator, or for the
// outermost operation, that of the assignment, `return` or call that takes its value.
import { type Code, NAME, type Span } from './code';

type Place = Parameters<Code['find']>[0];

/** Loosest first. */
const LEVELS = [
  /^(?:[-+*/%&|^]|<<|>>)?=$/,
  /^(?:&&|\|\||[&|^]|[<>=!]=|[<>])$/,
  /^(?:<<|>>)$/,
  /^[+-]$/,
  /^[*/%]$/,
];
const [ASSIGNMENT, POSTFIX] = [0, LEVELS.length];
const BOUNDARY = /^(?:[;,{}?:]|return|else|do|case|throw|)$/;
/** In tokens. What is longer is never quoted, and reading it would take quadratic time. */
const LONGEST_OPERAND = 100;
const CONTROL = /^(?:if|while|for|switch)$/;

function endsOperand(code: Code, at: number): boolean {
  const text = code.textAt(at);
  if (text === ')') return !CONTROL.test(code.textAt((code.partnerOf(at) ?? 0) - 1));
  return !BOUNDARY.test(text) && /^(?:[\p{L}\p{N}_"'\]]|\+\+|--)/u.test(text);
}

/** Of a binary operator; -1 for any other token. */
function levelOf(code: Code, at: number): number {
  const text = code.textAt(at);
  return endsOperand(code, at - 1) ? LEVELS.findIndex((level) => level.test(text)) : -1;
}

/** The furthest token in that direction before an operator that is looser than `level`. */
function reach(code: Code, from: number, step: 1 | -1, level: number): number {
  let at = from;
  while (Math.abs(at - from) < LONGEST_OPERAND) {
    const [next, text] = [at + step, code.textAt(at + step)];
    const found = levelOf(code, next);
    const isUnary = found < 0 && /^(?:[-+*&!~]|\+\+|--|delete)$/.test(text);
    if (BOUNDARY.test(text) || (found >= 0 && found < level)) return at;
    if (isUnary && level === POSTFIX && step < 0) return at;
    const partner = code.partnerOf(next) ?? next;
    if ((partner - next) * step < 0 || (text === ')' && !endsOperand(code, next))) return at;
    at = partner;
  }
  return at;
}

/** What stands before a `[`, `.` or `->`. */
export function operandBefore(code: Code, at: number): Span | null {
  const first = reach(code, at, -1, POSTFIX);
  const isPlain = NAME.test(code.textAt(first)) && code.textAt(first - 1) !== '>';
  return isPlain && first < at ? [first, at - 1] : null;
}

function operationAt(code: Code, at: number): Span | null {
  const text = code.textAt(at);
  if (text === '->') {
    const operand = operandBefore(code, at);
    return operand && [operand[0], at + 1];
  }
  const level = levelOf(code, at);
  if (level < 0) {
    if (!endsOperand(code, at - 1)) return [at, reach(code, at, 1, POSTFIX)];
    const operand = operandBefore(code, at);
    return operand && [operand[0], at];
  }
  const first = reach(code, at, -1, Math.max(level, ASSIGNMENT + 1));
  // It may be the end of a template's arguments, as in `max<int>(a, b) * c`.
  if (code.spaced([first - 1, first]) === '> (') return null;
  return [first, reach(code, at, 1, level + 1)];
}

/** The values that the assignment, declaration, `return` or call at a token takes. */
function valuesTakenAt(code: Code, at: number): Span[] {
  const valueAfter = (before: number): Span => [before + 1, reach(code, before, 1, ASSIGNMENT)];
  const opening = [at, at + 1].find((each) => /^(?:=|return|\()$/.test(code.textAt(each)));
  if (opening === undefined) return [];
  const values = [valueAfter(opening)];
  for (let end = values[0][1] + 1; code.textAt(opening) === '(' && code.textAt(end) === ',';) {
    values.push(valueAfter(end));
    end = values[values.length - 1][1] + 1;
  }
  return values;
}

export interface Operation {
  operator: number;
  span: Span;
}

/** The one operation at a place whose operator is among `spellings`. */
export function findOperation(code: Code, place: Place, spellings: string[]): Operation | null {
  const at = code.find(place);
  if (at < 0) return null;
  const operationsIn = ([first, last]: Span): Operation[] =>
    code.tokens
      .slice(first, Math.min(last, first + LONGEST_OPERAND) + 1)
      .flatMap(({ text }, offset) => {
        const span = spellings.includes(text) && operationAt(code, first + offset);
        return span ? { operator: first + offset, span } : [];
      });
  // For `->`, C++ gives the place of the member's name.
  const exact = operationsIn(code.textAt(at - 1) === '->' ? [at - 1, at] : [at, at]);
  if (exact.length > 0) return exact[0];
  const outermost = valuesTakenAt(code, at).flatMap((value) =>
    operationsIn(value).filter(({ span }) => span[0] === value[0] && span[1] === value[1]),
  );
  if (outermost.length > 0) return outermost.length === 1 ? outermost[0] : null;
  // For what goes to `cout <<`, it gives the place of the last token.
  const isPrinted = ({ span }: Operation) => span[1] === at && code.textAt(span[0] - 1) === '<<';
  return operationsIn([Math.max(at - LONGEST_OPERAND, 0), at]).find(isPrinted) ?? null;
}

/** The array whose subscript has a bracket at a place. */
export function subscriptedAt(code: Code, place: Place): Span | null {
  const at = code.find(place);
  const opening = code.textAt(at) === ']' ? (code.partnerOf(at) ?? -1) : at;
  return code.textAt(opening) === '[' ? operandBefore(code, opening) : null;
}

/** What the only subscript on a line, or its only call of a method, is applied to. */
export function onlyOperandOn(code: Code, line: number, method?: string): Span | null {
  const found = code
    .onLine(line)
    .filter((at) =>
      method ? code.spaced([at, at + 2]) === `. ${method} (` : code.textAt(at) === '[',
    );
  return found.length === 1 ? operandBefore(code, found[0]) : null;
}

/** Whether a line calls the function, and never as a statement by itself. */
export function usesValueOf(code: Code, line: number, name: string): boolean {
  const calls = code.onLine(line).filter((at) => code.spaced([at, at + 1]) === `${name} (`);
  const isStatement = (at: number) =>
    /^(?:[;{}):,]|else|do)$/.test(code.textAt(at - 1)) &&
    code.textAt((code.partnerOf(at + 1) ?? at) + 1) === ';';
  return calls.length > 0 && !calls.some(isStatement);
}
