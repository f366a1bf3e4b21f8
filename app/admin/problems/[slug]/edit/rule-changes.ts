// Changes to a problem's rules that other rules must follow.
import type {
  Call,
  Comparison,
  DeclaredParameter,
  Extent,
  Mode,
  Rules,
} from '@/judge/contract/spec';
import { baseOf, depthOf, TRAITS, type TypeName, typeNamed } from '@/judge/contract/value-type';
import { FREE_SIZE } from './draft';

export function comparisonRulesOf(mode: Mode): Comparison['rule'][] {
  return mode === 'stdin' ? ['tokens', 'lines', 'checker'] : ['values', 'checker'];
}

export function plainComparison(rule: Comparison['rule']): Comparison {
  if (rule === 'tokens') return { rule, caseSensitive: false };
  return rule === 'checker' ? { rule, flags: [] } : { rule };
}

function callIn(mode: Mode, { call, input }: Rules): Call {
  if (mode === 'stdin') return { mode };
  const name = call.mode === 'stdin' ? 'solution' : call.name;
  if (mode === 'function') return { mode, name, returns: 'int' };
  return {
    mode,
    name,
    parameter: input.parameters.find(({ size }) => size.length > 0)?.name ?? '',
  };
}

export function withMode(rules: Rules, mode: Mode): Rules {
  const allowed = comparisonRulesOf(mode);
  const comparison = allowed.includes(rules.comparison.rule)
    ? rules.comparison
    : plainComparison(allowed[0]);
  return { ...rules, call: callIn(mode, rules), comparison };
}

/** Keeps the constraints that the new type can have. */
export function withType(parameter: DeclaredParameter, typeName: TypeName): DeclaredParameter {
  const type = typeNamed(typeName);
  const { isNumber, isInteger, isText } = TRAITS[baseOf(type)];
  const { name, size, min, max, powerOfTwo, length = FREE_SIZE, alphabet, sameLine } = parameter;
  return {
    name,
    type: typeName,
    size: Array.from({ length: depthOf(type) }, (_, level) => size.at(level) ?? FREE_SIZE),
    ...(isNumber && { min, max }),
    ...(isInteger && { powerOfTwo }),
    ...(isText && { length, alphabet }),
    ...(depthOf(type) === 0 && { sameLine }),
  };
}

export function namesIn({ input }: Rules): string[] {
  return [...Object.keys(input.sizes), ...input.parameters.map(({ name }) => name)];
}

/** Lets whatever refers to a parameter or a shared size follow its new name. */
export function withReferencesRenamed(rules: Rules, from: string, to: string): Rules {
  // If something still has the old name, they refer to that.
  if (namesIn(rules).includes(from)) return rules;
  const { call, input } = rules;
  const follow = (extent: Extent) => (extent === from ? to : extent);
  const parameters = input.parameters.map((parameter) => ({
    ...parameter,
    size: parameter.size.map(follow),
    length: parameter.length && follow(parameter.length),
  }));
  return {
    ...rules,
    call: call.mode === 'in-place' && call.parameter === from ? { ...call, parameter: to } : call,
    input: { ...input, parameters },
  };
}
