// Sources that show a hidden test, or what is left of it. Only `counterexamplesFromTests` brings them in.
import { candidateIn, type SearchContext, textOf } from '../context';
import { narrowed } from '../properties/declare';
import type { Property } from '../properties/property';
import { type Found, minimise } from '../search';
import { spaceOf } from '../space';
import type { Source, Trial } from './source';

const MAX_SHOWN_BYTES = 2048;

export function canBeShown(input: string): boolean {
  return Buffer.byteLength(input) <= MAX_SHOWN_BYTES;
}

/** The test that the program failed, shrunk by its spec. */
export class ShrunkTestSource implements Source {
  constructor(
    private readonly failedTest: string,
    private readonly properties: Property[],
    private readonly context: SearchContext,
  ) {}

  async find({ fails, timeUsed, isCostly }: Trial): Promise<Found | null> {
    const { rules } = this.context;
    const failed = candidateIn(this.failedTest, rules);
    if (!failed || !(await fails(failed))) return null;
    const space = spaceOf(narrowed(rules, this.properties));
    const evidence = () => Promise.resolve([]);
    const found = await minimise(failed, { space, lead: {}, evidence, fails, timeUsed, isCostly });
    return canBeShown(textOf(found.candidate, rules)) ? found : null;
  }
}

/** The test as it is, where nothing can say what else is valid. It is offered once. */
export class WholeTestSource implements Source {
  private wasOffered = false;

  constructor(
    private readonly failedTest: string,
    private readonly context: SearchContext,
  ) {}

  /** It may take more time than a search gives a small input, so it is run only to be confirmed. */
  find(): Promise<Found | null> {
    const { failedTest, wasOffered, context } = this;
    const candidate =
      !wasOffered && canBeShown(failedTest) && candidateIn(failedTest, context.rules);
    this.wasOffered = true;
    return Promise.resolve(candidate ? { candidate, isMinimal: false } : null);
  }
}
