import { hasInputSpec } from '../../contract/input/has-input-spec';
import type { Program, Validator } from '../../contract/job';
import type { SearchContext } from '../context';
import { GeneratorSource } from './generator';
import { SamplerSource } from './sampler';
import type { Source } from './source';
import { type SpecKnowledge, SpecSource } from './spec';

/** What a problem has to make inputs from. */
export interface Means extends SpecKnowledge {
  sampler?: Program;
  generator?: Program;
  validators?: Validator[];
}

/** In the order in which they are asked. */
export function sourcesOf(means: Means, context: SearchContext): Source[] {
  const { sampler, validators = [] } = means;
  const generator = means.generator && new GeneratorSource(means.generator, context);
  const sampled = sampler ? [new SamplerSource(sampler, context)] : [];
  if (!hasInputSpec(context.rules)) return [...sampled, ...(generator ? [generator] : [])];
  // A sampler is there because the spec allows too much, and only a validator could say what.
  if (sampler && validators.length === 0) return sampled;
  return [...sampled, new SpecSource(means, context, generator)];
}
