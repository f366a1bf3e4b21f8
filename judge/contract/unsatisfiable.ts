// A spec whose keys each make sense, but which no input satisfies.
import { type Demand, systemOf } from './conform/demands';
import { solve } from './conform/solver';
import type { Contradiction, Path } from './contradictions';
import { CALLS_FIELD, CASES_FIELD } from './input/structure';
import { structureOf } from './input/structure-of';
import type { InputRules } from './spec';

/** The parameter that a demand is about, or the calls or cases as a whole. */
function pathOf(place: string[], { call, input }: InputRules): Path {
  const indexIn = (list: { name: string }[], name: string) =>
    list.findIndex((each) => each.name === name);
  const [first, second, third] = place;
  if (first === CALLS_FIELD && call.mode === 'class') {
    const method = indexIn(call.methods, second);
    if (method < 0) return ['call', 'calls'];
    return [
      'call',
      'methods',
      method,
      'parameters',
      indexIn(call.methods[method].parameters, third),
    ];
  }
  if (first === CASES_FIELD && second === undefined) return ['input', 'cases'];
  return ['input', 'parameters', indexIn(input.parameters, first === CASES_FIELD ? second : first)];
}

/** Bounds pass a conflict on from one number to another, so anything else is nearer to its cause. */
function likeliestCause(conflict: Demand[]): Demand {
  return conflict.find(({ keys }) => !['min', 'size'].includes(keys[0])) ?? conflict[0];
}

/** Only what is proved: a spec that might be satisfied is let through. It must have no contradictions. */
export function findUnsatisfiable(rules: InputRules): Contradiction | null {
  const system = systemOf(structureOf(rules));
  const demands = system.demands.filter(({ uses }) => !uses.some((each) => each.mayBeAbsent));
  const { conflict } = solve({ ...system, demands });
  if (!conflict) return null;
  const { place, keys } = likeliestCause(conflict);
  const name = place.findLast((each) => !each.startsWith('(')) ?? place[0].slice(1, -1);
  const params = { name, first: keys[0], second: keys[1] };
  return { key: 'unsatisfiable', path: pathOf(place, rules), params };
}
