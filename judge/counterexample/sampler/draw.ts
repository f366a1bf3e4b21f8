import { InvalidText } from '../../contract/note';
import type { Rules } from '../../contract/spec';
import type { Ruling } from '../../contract/verdict';
import type { BuiltProgram } from '../../execution/built-program';
import { ask, toolRules } from '../../execution/tools';
import { encodeOrder, readSample } from './protocol';

const MOST_CHOICES = 4_000_000;
/** A sampler may throw to give up on the choices that it has made. */
const ATTEMPTS = 10;

function hasGivenUp(error: unknown): boolean {
  if (!(error instanceof InvalidText)) return false;
  return error.note.params?.verdict === 'RE' && !error.log.includes('too many choices');
}

/** An input of these sizes, from a sampler with its driver. The same seed gives the same one. */
export async function drawInput(
  sampler: BuiltProgram | Ruling,
  { sizes, seed }: { sizes: number[]; seed: number },
  rules: Rules,
): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const order = { seed: seed * ATTEMPTS + attempt, sizes, isExact: true, limit: MOST_CHOICES };
    try {
      const key = 'problem.samplerFailed';
      const sample = readSample(
        await ask(sampler, encodeOrder(order, rules), toolRules(rules), key),
      );
      if (!sample) throw new InvalidText({ key, params: { verdict: 'WA' } });
      return sample.text;
    } catch (error) {
      if (attempt === ATTEMPTS || !hasGivenUp(error)) throw error;
    }
  }
}
