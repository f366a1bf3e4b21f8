// Tells a counter that nears the end of its loop from one that moves away from it.
import { callsIn, namesIn } from './names';
import type { Passes } from './passes';
import type { Statement } from './statements';
import { type Unsettled, writtenIn } from './unsettled';

const FEWEST_VALUES = 8;
const CONNECTIVES = /^(?:&&|\|\||and|or)$/;
const ADDS_ONE = /^(?:append|add|push\w*)$/;
const COMPARISON = /^(?:[<>]=?|!==?)$/;
/** Of tokens joined by spaces: a number, or a variable or its length with a number added. */
export const OPERAND =
  /^(?:(?<number>(?:- )?\d[\d.e]*)|(?:len \( (?<measured>\S+) \)|(?<name>[^\s\d]\S*)(?: \. (?:length|size)(?: \( \))?)?)(?<offset> [-+] \d+)?)$/;

interface Operand {
  name: string | undefined;
  values: number[];
}

export function withoutParentheses(tokens: string[]): string[] {
  const surplus = (part: string[]) =>
    part.join('').split('(').length - part.join('').split(')').length;
  let rest = tokens;
  while (rest[0] === '(' && (surplus(rest) > 0 || rest.at(-1) === ')'))
    rest = rest.slice(1, surplus(rest) > 0 ? undefined : -1);
  while (rest.at(-1) === ')' && surplus(rest) < 0) rest = rest.slice(0, -1);
  return rest;
}

/** The parts of a loop's condition between its `and`s and `or`s. */
function clausesOf(head: Statement): Statement[] {
  const parts: string[][] = [[]];
  for (const token of head.tokens.slice(1)) {
    if (CONNECTIVES.test(token)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts.map((tokens) => ({ ...head, tokens: withoutParentheses(tokens) }));
}

function operandOf(tokens: string[], passes: Passes): Operand | null {
  const found = OPERAND.exec(tokens.join(' '))?.groups as
    Partial<Record<string, string>> | undefined;
  if (!found) return null;
  const name = found.measured ?? found.name;
  const added = Number((found.number ?? found.offset ?? '0').replaceAll(' ', ''));
  const values =
    name === undefined ? passes.loop.tests.slice(1).map(() => 0) : passes.sizesOf(name);
  return { name, values: values.map((value) => value + added) };
}

/** The operands of a comparison that every pass leaves at least as far from being false. Otherwise null. */
function recedingOperands({ tokens }: Statement, passes: Passes): Operand[] | null {
  const at = tokens.findIndex((token) => COMPARISON.test(token));
  const left = at < 0 ? null : operandOf(tokens.slice(0, at), passes);
  const right = left && operandOf(tokens.slice(at + 1), passes);
  if (!left || !right) return null;
  const all = left.values.map((value, index) => value - right.values[index]);
  // A number that keeps doubling soon cannot be read.
  const unread = all.findIndex((gap) => !Number.isFinite(gap));
  const gaps = unread < 0 ? all : all.slice(0, unread);
  const sign = tokens[at][0];
  const margins = gaps.map((gap) => (sign === '!' ? Math.abs(gap) : sign === '<' ? -gap : gap));
  const settled = margins.slice(margins.length >> 1);
  const recedes = settled.every((margin, index) => index === 0 || margin >= settled[index - 1]);
  return recedes && gaps.length >= FEWEST_VALUES ? [left, right] : null;
}

/** One statement moves it, and always the same way: by nothing else that the loop changes, and with no remainder. */
function movesSteadily(name: string, passes: Passes, unsettled: Unsettled): boolean {
  const writersOf = (written: string) =>
    passes.statements.filter((each) => writtenIn(each, passes).includes(written));
  const writers = writersOf(name).filter((each) => unsettled.reachesBranch || passes.runsOf(each));
  if (writers.length !== 1) return false;
  const [writer] = writers;
  const calls = callsIn(writer);
  if (passes.histories.get(name)?.isObject)
    return calls.length === 1 && ADDS_ONE.test(calls[0].name);
  return (
    calls.length === 0 &&
    !writer.tokens.some((token) => /^(?:[%&^?]=?|if)$/.test(token)) &&
    namesIn(writer.tokens).every((other) => other === name || writersOf(other).length === 0)
  );
}

function movesEvenly({ values }: Operand): boolean {
  const stride = values[1] - values[0];
  return values.every((value, index) => index === 0 || value - values[index - 1] === stride);
}

/** The variables that carry the condition ever further from being false. None, if any might still make it so. */
export function recedingVariables(passes: Passes, unsettled: Unsettled): string[] {
  const isNegated = /(?:!|not) \(/.test(passes.head.tokens.join(' '));
  const moving: string[] = [];
  for (const clause of clausesOf(passes.head).filter((each) => unsettled.reaches(each))) {
    const operands = isNegated ? null : recedingOperands(clause, passes);
    const movers = operands?.filter(({ name }) => name !== undefined && unsettled.has(name)) ?? [];
    const isSteady = ({ name = '', values }: Operand) =>
      values[0] !== values.at(-1) && movesSteadily(name, passes, unsettled);
    // Of two, one may catch up if a branch holds the other back, or if it gathers speed.
    const most = unsettled.reachesBranch || !movers.every(movesEvenly) ? 1 : 2;
    if (movers.length === 0 || movers.length > most || !movers.every(isSteady)) return [];
    moving.push(...movers.flatMap(({ name }) => name ?? []));
  }
  return [...new Set(moving)];
}

/** Whether its condition has a bound that something may be nearing, as every counted loop's has. */
export function mayNearItsEnd(passes: Passes, unsettled: Unsettled): boolean {
  return clausesOf(passes.head).some((clause) => {
    const { tokens } = clause;
    const operator = tokens.findIndex((token) => COMPARISON.test(token));
    const isCountdown =
      tokens.includes('--') || (tokens.length === 1 && isShrinking(tokens[0], passes));
    const sides = [tokens.slice(0, operator), tokens.slice(operator + 1)];
    const isBounded =
      operator >= 0 &&
      (tokens[operator][0] !== '!' || sides.every((side) => operandOf(side, passes)));
    return (
      unsettled.reaches(clause) && (isCountdown || (isBounded && !recedingOperands(clause, passes)))
    );
  });
}

function isShrinking(name: string, passes: Passes): boolean {
  const sizes = passes.sizesOf(name);
  return Math.abs(sizes[sizes.length - 1]) < Math.abs(sizes[0]);
}
