import type { Rules } from '../contract/spec';

/** How a problem's generator, checker and the like are run: as stdin programs with ample limits. */
export function toolRules(rules: Rules): Rules {
  return { ...rules, call: { mode: 'stdin' }, limits: { cpuMs: 20_000, memoryMb: 2048 } };
}
