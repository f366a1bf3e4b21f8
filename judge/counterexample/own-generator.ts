import { hasInputSpec } from '../contract/input/has-input-spec';
import { parseInput } from '../contract/input/text-form';
import type { Program } from '../contract/job';
import { toolRules } from '../execution/tools';
import { Answerer, type SearchContext } from './answerer';
import { type Candidate, candidateOf } from './candidate';
import { nullIfInvalid } from './examiner';
import { spaceOf } from './space';

const SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 32, 50, 100, 200, 500, 1000];
const SEEDS_FOR_EACH_SIZE = 20;

/** Inputs from a problem's generator, which is asked for `random SIZE SEED`. */
export class OwnGenerator {
  readonly answerer: Answerer;

  constructor(
    program: Program,
    private readonly context: SearchContext,
  ) {
    const rules = { ...toolRules(context.rules), input: { sizes: {}, parameters: [] } };
    const { replies } = context.resources.memory;
    this.answerer = new Answerer(program, { ...context, rules, space: spaceOf(rules) }, replies);
  }

  /** Small sizes first. A recipe that the generator fails on is passed over. */
  async *inputs(largestSize = Infinity): AsyncGenerator<Candidate> {
    for (const size of SIZES.filter((each) => each <= largestSize)) {
      for (let seed = 1; seed <= SEEDS_FOR_EACH_SIZE; seed++) {
        const text = await this.answerer.answerTo(candidateOf([`random ${size} ${seed}\n`]));
        if (text === null) break;
        const candidate = this.read(text);
        if (candidate) yield candidate;
      }
    }
  }

  private read(text: string): Candidate | null {
    const { rules } = this.context;
    try {
      const values = parseInput(text, rules);
      if (hasInputSpec(rules)) return candidateOf(values);
      return { ...candidateOf(values), cells: text.match(/\S+/g)?.length ?? 0 };
    } catch (error) {
      return nullIfInvalid(error);
    }
  }
}
