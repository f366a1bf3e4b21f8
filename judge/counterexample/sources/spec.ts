import type { Candidate } from '../candidate';
import { candidateIn, type SearchContext } from '../context';
import { gatherEvidence } from '../evidence';
import { narrowed } from '../properties/declare';
import { admitsInput, type Property } from '../properties/property';
import { findCounterexample, type Found, minimise } from '../search';
import { type Dimensions, dimensionsOf, type Space, spaceOf } from '../space';
import { breed, isStarved } from './breeding';
import type { GeneratorSource } from './generator';
import type { Source, Trial } from './source';

/** Of the time for looking. The rest is for large inputs, which breeding does not reach. */
const BREEDING_SHARE = 0.7;
const EVIDENCE_CAP_MS = 30_000;
const LARGEST_GENERATED_EVIDENCE = 16;

export interface SpecKnowledge {
  properties: Property[];
  /** The inputs that learners see. */
  samples: string[];
  /** The input of a test that the program failed, which may be hidden. */
  failedInput?: string;
}

/** Inputs from the spec, narrowed to what every test has, and shrunk by their structure. */
export class SpecSource implements Source {
  private readonly space: Space;
  private readonly lead: Dimensions;
  private readonly samples: Candidate[];
  private readonly properties: Property[];
  /** By the mistakes that it tells apart. */
  private readonly gathered = new Map<string | null, Promise<Candidate[]>>();

  constructor(
    { properties, samples, failedInput }: SpecKnowledge,
    private readonly context: SearchContext,
    private readonly generator?: GeneratorSource,
  ) {
    const { rules } = context;
    this.properties = properties;
    this.space = spaceOf(narrowed(rules, properties));
    this.samples = samples.flatMap((text) => candidateIn(text, rules) ?? []);
    // The hidden input goes no further than these lines.
    const failed = failedInput === undefined ? null : candidateIn(failedInput, rules);
    this.lead = failed ? dimensionsOf(this.space, failed.values) : {};
  }

  async find(trial: Trial): Promise<Found | null> {
    const { space, lead } = this;
    const { isValid, fails, timeUsed, isCostly, suspect, look } = trial;
    const evidence = () => this.evidence(trial);
    const search = { space, lead, fails, timeUsed, isCostly, look, evidence };
    if (suspect && (await fails(suspect))) return minimise(suspect, search);
    if (await isStarved(space, isValid)) {
      const goesOn = () => timeUsed() < look.timeShare * BREEDING_SHARE;
      for await (const candidate of breed(space, await search.evidence(), isValid, goesOn))
        if (await fails(candidate)) return minimise(candidate, search);
    }
    return findCounterexample(search);
  }

  evidence(trial: Trial): Promise<Candidate[]> {
    const gathering = this.gathered.get(trial.mistakes.key) ?? this.gather(trial);
    this.gathered.set(trial.mistakes.key, gathering);
    return gathering;
  }

  async close(): Promise<void> {
    await this.generator?.close();
  }

  /** Samples and a generator know what a validator wants, which inputs from the spec may rarely meet. */
  private async gather(trial: Trial): Promise<Candidate[]> {
    const candidates = [...(await this.evidenceOfMistakes(trial)), ...this.samples];
    for await (const candidate of this.generator?.inputs(LARGEST_GENERATED_EVIDENCE) ?? [])
      candidates.push(candidate);
    return candidates.filter(({ values }) => admitsInput(this.properties, values));
  }

  private async evidenceOfMistakes({ mistakes, offTheClock }: Trial): Promise<Candidate[]> {
    if (mistakes.key === null) return [];
    const { evidence } = this.context.resources.memory;
    const deadline = performance.now() + EVIDENCE_CAP_MS;
    const exposedBy = async (candidate: Candidate) =>
      performance.now() > deadline ? [] : mistakes.exposedBy(candidate);
    const gathered =
      evidence.get(mistakes.key) ??
      (await offTheClock(() => gatherEvidence(this.space, exposedBy)));
    evidence.set(mistakes.key, gathered);
    return gathered;
  }
}
