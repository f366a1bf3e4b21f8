import type { Program } from '../../contract/job';
import { answerOf } from '../../execution/decide';
import { toolRules } from '../../execution/tools';
import type { Candidate } from '../candidate';
import { candidateIn, type SearchContext } from '../context';
import { BrokenProblem, Runner } from '../runner';
import { encodeOrder, type Order, readSample, withDriver } from '../sampler/protocol';
import { type Drawn, simplify } from '../sampler/simplify';
import type { Found } from '../search';
import { Budget } from '../shrink';
import type { Source, Trial } from './source';

/** Each size, with how many inputs it gets. Small ones come again at the end, for rare faults. */
const ROUNDS = [
  ...[1, 2, 3, 4, 6, 8, 12, 20].map((size) => [size, 40]),
  ...[50, 200, 1000].map((size) => [size, 12]),
  ...[10_000, 100_000].map((size) => [size, 3]),
  ...[5, 10, 30].map((size) => [size, 300]),
];
/** How far numbers stray from their simplest. Narrow ones make ties and repeats. */
const SPREADS = [3, null, 1, 10, null, 100];
/** One failure often shrinks to a poor minimum. */
const FAILURES_WANTED = 4;
const TRIES_FOR_MORE_FAILURES = 80;
/** A sampler that gives nothing so often from the start never will. */
const HOPELESS_ORDERS = 100;
const LARGEST_EVIDENCE = 12;
const ORDERS_FOR_EVIDENCE = 280;
const MOST_CHOICES = 500_000;
/** For a sampler that loops without choosing. */
const LONGEST_DRAW_MS = 2000;

function* ordersUpTo(largestCells: number): Generator<Order> {
  let seed = 0;
  for (const [size, count] of ROUNDS.filter(([each]) => each <= largestCells)) {
    const limit = Math.min(2000 + 20 * size ** 2, MOST_CHOICES);
    for (let index = 0; index < count; index++)
      yield { seed: ++seed, sizes: [size], spread: SPREADS[index % SPREADS.length], limit };
  }
}

/** Inputs from a problem's sampler. They shrink by simpler choices, so that every step is valid. */
export class SamplerSource implements Source {
  private runner: Promise<Runner> | undefined;

  constructor(
    private readonly sampler: Program,
    private readonly context: SearchContext,
  ) {}

  async find(trial: Trial): Promise<Found | null> {
    const failures = await this.findFailures(trial);
    if (failures.length === 0) return null;
    const within = (evaluations: number, timeShare: number) => ({
      replay: (choices: bigint[]) => this.draw({ choices, limit: choices.length + 200 }),
      fails: trial.fails,
      budget: new Budget({ evaluations, cells: 8_000_000 }, () => trial.timeUsed() > timeShare),
    });
    let [smallest] = failures;
    for (const failure of failures) {
      const simpler = await simplify(failure, within(500, 0.85));
      if (failure === smallest || simpler.candidate.cells < smallest.candidate.cells)
        smallest = simpler;
    }
    const finishing = within(4000, 1);
    const { candidate } = await simplify(smallest, finishing);
    return { candidate, isMinimal: !finishing.budget.wasExhausted };
  }

  /** Small inputs on which a named mistake shows. Those that were met on the way to a failure are too few. */
  async evidence({ mistakes, offTheClock }: Trial): Promise<Candidate[]> {
    const exposing = new Map<Candidate['key'], Candidate>();
    await offTheClock(async () => {
      for (const order of [...ordersUpTo(LARGEST_EVIDENCE)].slice(0, ORDERS_FOR_EVIDENCE)) {
        const candidate = (await this.draw(order))?.candidate;
        if (candidate && (await mistakes.exposedBy(candidate)).length > 0)
          exposing.set(candidate.key, candidate);
      }
    });
    return [...exposing.values()];
  }

  async close(): Promise<void> {
    await this.runner?.then(
      (runner) => runner.close(),
      () => {},
    );
  }

  /** Smallest first. */
  private async findFailures({ fails, timeUsed, isCostly, look }: Trial): Promise<Drawn[]> {
    const failures = new Map<Candidate['key'], Drawn>();
    let [ordered, given, triesLeft] = [0, 0, TRIES_FOR_MORE_FAILURES];
    for (const order of ordersUpTo(look.largestCells)) {
      const wanted = isCostly() ? 1 : FAILURES_WANTED;
      if (failures.size >= wanted || triesLeft === 0 || timeUsed() > look.timeShare) break;
      if (ordered++ === HOPELESS_ORDERS && given === 0) throw new BrokenProblem();
      if (failures.size > 0) triesLeft--;
      const drawn = await this.draw(order);
      if (!drawn) continue;
      given++;
      const { candidate } = drawn;
      if (candidate.cells <= look.largestCells && (await fails(candidate)))
        failures.set(candidate.key, drawn);
    }
    return [...failures.values()].sort((one, other) => one.choices.length - other.choices.length);
  }

  /** Null if the sampler throws, makes too many choices, or breaks the spec. */
  private async draw(order: Order): Promise<Drawn | null> {
    const { sampler, context } = this;
    const { rules, resources, signal } = context;
    signal.throwIfAborted();
    const runner = await (this.runner ??= withDriver(sampler, resources.data).then(
      (program) => new Runner(program, toolRules(rules), context),
    ));
    const answer = answerOf(
      await runner.run(encodeOrder(order, rules), LONGEST_DRAW_MS),
      toolRules(rules),
    );
    const sample = 'text' in answer ? readSample(answer.text) : null;
    const candidate = sample && candidateIn(sample.text, rules);
    return candidate && { candidate, choices: sample.choices };
  }
}
