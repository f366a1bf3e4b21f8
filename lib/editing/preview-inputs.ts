// Inputs of a problem that is being edited, so that its author sees what the spec allows.
import { excerpt } from '@/judge/contract/excerpt';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import { Refusal } from '../base/refusal';
import { executorFor } from '../jobs/executor';
import type { AdminCall } from '../problems/open-problem';
import type { InputsToPreview } from '../schemas';
import { inThread } from '../threads/in-thread';

const GENERATING_SECONDS = 3;
const SHOWN_CHARACTERS = 2048;

/** None if even the least input is too large to make at once. */
export async function previewInputs(
  { services, person }: AdminCall,
  { rules, sampler, seed }: InputsToPreview,
  signal: AbortSignal,
): Promise<string[]> {
  const shown = (inputs: string[]) => inputs.map((input) => excerpt(input, SHOWN_CHARACTERS));
  if (!sampler) {
    if (!hasInputSpec(rules)) return [];
    return shown((await inThread('examples', { rules, seed }, GENERATING_SECONDS)) ?? []);
  }
  const files = sampler.files.map(({ name, text }) => ({ name, content: { text } }));
  const execute = executorFor(services, person.id, undefined, signal);
  const drawn = await execute({ kind: 'draw', rules, seed, sampler: { ...sampler, files } });
  if ('inputs' in drawn) return shown(drawn.inputs);
  const { note, log } = drawn.rejected;
  throw new Refusal(422, 'invalidInput', { note, log });
}
