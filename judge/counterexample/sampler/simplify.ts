// Shrinks an input through the choices that made it, after MacIver and Donaldson's "Test-Case
// Reduction via Test-Case Generation". Fewer choices are simpler, and then smaller ones are.
import type { Candidate } from '../candidate';
import type { Budget, Fails } from '../shrink';

/** An input, and the choices that the sampler made for it. */
export interface Drawn {
  candidate: Candidate;
  choices: bigint[];
}

export interface Simplifying {
  /** Null if the sampler gives nothing for these choices. */
  replay: (choices: bigint[]) => Promise<Drawn | null>;
  fails: Fails;
  budget: Budget;
}

/** Runs of every length up to this are dropped at every place. */
const SHORT_RUN = 4;
/** With more choices than this, steps that try pairs of places cost too much. */
const FEW_CHOICES = 40;
const MOST_PLACES = 60;

function isSimpler(one: bigint[], other: bigint[]): boolean {
  if (one.length !== other.length) return one.length < other.length;
  const index = one.findIndex((choice, at) => choice !== other[at]);
  return index >= 0 && one[index] < other[index];
}

/** Boldest first. */
function smallerThan(choice: bigint): bigint[] {
  const smaller = [0n, 1n];
  for (let step = choice / 2n; step > 0n; step /= 2n) smaller.push(choice - step);
  return [...new Set(smaller)].filter((each) => each < choice);
}

function runLengths(total: number): number[] {
  const halves: number[] = [];
  for (let length = total >> 1; length > SHORT_RUN; length >>= 1) halves.push(length);
  return [...halves, ...Array.from({ length: SHORT_RUN }, (_, index) => SHORT_RUN - index)];
}

class Simplifier {
  private readonly replayed = new Map<string, number | undefined>();

  constructor(
    public best: Drawn,
    private readonly simplifying: Simplifying,
  ) {}

  private get choices(): bigint[] {
    return this.best.choices;
  }

  private has(index: number): boolean {
    return index < this.choices.length && !this.simplifying.budget.wasExhausted;
  }

  /** Whether these choices make a simpler input that still fails, which is then the best. */
  private async accepts(choices: bigint[]): Promise<boolean> {
    const { replay, fails, budget } = this.simplifying;
    const key = choices.join();
    if (this.replayed.has(key) || !budget.spend(this.best.candidate)) return false;
    const drawn = await replay(choices);
    this.replayed.set(key, drawn?.choices.length);
    if (!drawn || !isSimpler(drawn.choices, this.choices) || !(await fails(drawn.candidate)))
      return false;
    this.best = drawn;
    return true;
  }

  /**
   * A choice that is a length leaves some later ones unread when it is lowered. Those are the last,
   * so this tries dropping as many from each other place instead.
   */
  private async lowersTo(index: number, smaller: bigint): Promise<boolean> {
    const lowered = this.choices.with(index, smaller);
    if (await this.accepts(lowered)) return true;
    const unread = lowered.length - (this.replayed.get(lowered.join()) ?? lowered.length);
    const stride = Math.ceil((lowered.length - unread - index) / MOST_PLACES);
    for (let start = index + 1; unread > 0 && start + unread < lowered.length; start += stride)
      if (await this.accepts(lowered.toSpliced(start, unread))) return true;
    return false;
  }

  async lowerEach(count = Infinity): Promise<void> {
    for (let index = 0; index < count && this.has(index); index++) {
      for (const smaller of smallerThan(this.choices[index])) {
        if (!(await this.lowersTo(index, smaller))) continue;
        index--;
        break;
      }
    }
  }

  async changeRuns(change: (start: number, length: number) => bigint[]): Promise<void> {
    for (const length of runLengths(this.choices.length)) {
      const stride = length > SHORT_RUN || this.choices.length > FEW_CHOICES ? length : 1;
      for (let start = 0; this.has(start + length - 1);)
        if (!(await this.accepts(change(start, length)))) start += stride;
    }
  }

  dropRuns(): Promise<void> {
    return this.changeRuns((start, length) => this.choices.toSpliced(start, length));
  }

  zeroRuns(): Promise<void> {
    return this.changeRuns((start, length) => [...this.choices].fill(0n, start, start + length));
  }

  /** For a failure that needs two values to stay equal, or as far apart, or both to be there. */
  async changePairs(): Promise<void> {
    for (let first = 0; this.has(first) && this.choices.length <= FEW_CHOICES; first++) {
      for (let second = first + 1; this.has(second) && this.choices[first] > 0n; second++) {
        const { choices } = this;
        const [one, other] = [choices[first], choices[second]];
        const least = one < other ? one : other;
        const steps = [least, least - 1n, least / 2n, 1n].filter(
          (step) => step > 0n && step <= least,
        );
        const pairs = steps.map((step) => [one - step, other - step]);
        if (other < one) pairs.push([other, one]);
        for (const [early, late] of pairs)
          if (await this.accepts(choices.with(first, early).with(second, late))) break;
      }
    }
  }
}

/** Unless the budget ends first, no single step from the result still fails. */
export async function simplify(start: Drawn, simplifying: Simplifying): Promise<Drawn> {
  const simplifier = new Simplifier(start, simplifying);
  for (let before: Drawn | undefined; before !== simplifier.best;) {
    before = simplifier.best;
    // Lengths mostly come first, and all else is cheaper once they are small.
    await simplifier.lowerEach(SHORT_RUN);
    await simplifier.dropRuns();
    await simplifier.zeroRuns();
    await simplifier.lowerEach();
    if (before === simplifier.best) await simplifier.changePairs();
  }
  return simplifier.best;
}
