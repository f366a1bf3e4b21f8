// From samples of a stdin problem to an input spec that accepts them all.
import { parseInput } from '@/judge/contract/input/text-form';
import { InvalidText } from '@/judge/contract/note';
import { rulesSchema } from '@/judge/contract/rules-schema';
import type { InputSpec } from '@/judge/contract/spec';
import { describe } from './describe';
import type { Line } from './reading';
import { layoutsOf } from './search';

export const MAX_SAMPLE_CHARACTERS = 4000;
const MOST_CHECKED = 20;

const STDIN_RULES = {
  call: { mode: 'stdin' },
  comparison: { rule: 'lines' },
  limits: { cpuMs: 1000, memoryMb: 256 },
};

function linesIn(sample: string): Line[] {
  const lines = sample.replace(/[\u200b-\u200d\u2060]/g, '').split(/\r\n?|\n/);
  return lines.map((line): Line => line.match(/\S+/g) ?? []).filter(({ length }) => length > 0);
}

/** By the judge's own schema and reader. */
function accepts(input: InputSpec, samples: string[]): boolean {
  const { data: rules } = rulesSchema.safeParse({ ...STDIN_RULES, input });
  try {
    return rules !== undefined && samples.every((sample) => parseInput(sample, rules));
  } catch (error) {
    if (error instanceof InvalidText) return false;
    throw error;
  }
}

/** The simplest that there is. Null if no spec can say what they have in common. */
export function proposeInput(samples: string[]): InputSpec | null {
  const lines = samples.map(linesIn);
  if (lines.length === 0 || lines.some(({ length }) => length === 0)) return null;
  let checked = 0;
  for (const [layout, readings] of layoutsOf(lines)) {
    const input = describe(layout, readings);
    if (accepts(input, samples)) return input;
    if (++checked === MOST_CHECKED) break;
  }
  return null;
}
