import { MAX_LANES } from '../cores';
import type { Compared } from './comparer';
import { Lane } from './lane';
import type { Entrant, Trial } from './try-test';
import type { Workbench } from './workbench';

/** A test is loaded only when its turn comes, as it may be large. */
export type LoadTest = () => Promise<Compared & { encodedInput: Uint8Array }>;

interface Pending {
  promise: Promise<Trial>;
  settle(trial: Promise<Trial>): void;
}

function awaitTrial(): Pending {
  let settle: Pending['settle'] = () => {};
  const promise = new Promise<Trial>((resolve) => (settle = resolve));
  // Nobody asks for the tests after one that failed.
  promise.catch(() => {});
  return { promise, settle };
}

/**
 * Yields each test's trial in order. While cores are spare, later tests run meanwhile, and they are
 * stopped when the reader stops.
 */
export async function* tryInOrder(
  entrant: Entrant,
  tests: LoadTest[],
  { cores }: Workbench,
): AsyncGenerator<Trial> {
  const over = new AbortController();
  const trials: (Pending | undefined)[] = tests.map(awaitTrial);
  let next = 0;
  const lanes: Promise<void>[] = [];

  async function takeNext(lane: Lane): Promise<void> {
    const index = next++;
    const trial = tests[index]().then((test) => lane.try(test.encodedInput, test));
    trials[index]?.settle(trial);
    await trial.catch(() => {});
  }

  /** A long test that starts last would run on alone, beside an idle core. */
  function startLastBeside(lane: Lane): void {
    const mayAddLane = lanes.length > 1 && lanes.length < MAX_LANES && !cores.isOverbooked;
    if (next !== tests.length - 1 || !mayAddLane) return;
    lanes.push(cores.occupy(() => takeNext(lane.branch())));
  }

  async function work(mayGoOn: () => boolean): Promise<void> {
    const lane = new Lane(entrant, over.signal);
    while (next < tests.length && !over.signal.aborted && mayGoOn()) {
      const tried = takeNext(lane);
      if (lane.expectsLongTest) startLastBeside(lane);
      await tried;
    }
  }

  lanes.push(work(() => true));
  // A checker has one folder for its files, and so takes one test at a time.
  const maxLanes =
    entrant.rules.comparison.rule === 'checker' ? 1 : Math.min(MAX_LANES, tests.length);
  while (lanes.length < maxLanes && cores.hasSpare) {
    lanes.push(cores.occupy(() => work(() => !cores.isOverbooked)));
  }
  try {
    for (const [index, trial] of trials.entries()) {
      if (trial) yield await trial.promise;
      trials[index] = undefined;
    }
  } finally {
    over.abort();
    void entrant.built.interrupt();
    await Promise.all(lanes);
  }
}
