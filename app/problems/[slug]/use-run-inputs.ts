import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { MAX_RUN_INPUTS } from '@/lib/base/limits';
import type { ProblemDetail } from '@/lib/schemas';
import { ExamOfWork } from './exam-context';
import { type OwnInputs, RunInputStore } from './saving/run-input-store';
import type { SaveState } from './saving/saver';
import { useCurrentApi } from './saving/use-current-api';

export interface RunInputs {
  /** What Run uses: my own inputs, or else the samples. */
  inputs: string[];
  /** Nothing stands for the samples. */
  toSend: string[] | undefined;
  isLoaded: boolean;
  isFull: boolean;
  saveState: SaveState | null;
  selected: number;
  select: (index: number) => void;
  change: (inputs: string[]) => void;
  add: (input: string) => void;
  /** Puts the samples first again, with my own inputs after them. Null if none is missing. */
  restoreSamples: (() => void) | null;
}

/** `blank` stands in while there is neither a sample nor an input of my own. */
export function useRunInputs(
  problem: ProblemDetail,
  accountId: string | null,
  blank = '',
): RunInputs {
  const { slug, hasReference } = problem;
  const samples = problem.samples.map(({ input }) => input.trimEnd());
  const api = useCurrentApi();
  const examId = use(ExamOfWork);
  const [own, setOwn] = useState<OwnInputs>();
  const [saveState, setSaveState] = useState<SaveState | null>(null);
  const [picked, select] = useState(0);
  const store = useRef<RunInputStore>(null);

  const open = useEffectEvent(
    () =>
      new RunInputStore({
        api,
        slug,
        samples,
        accountId,
        examId,
        onInputs: setOwn,
        onState: setSaveState,
      }),
  );
  useEffect(() => {
    const closed = new AbortController();
    store.current = open();
    void store.current.load(closed.signal);
    return () => closed.abort();
  }, [slug, accountId]);

  // Only a reference can answer inputs of my own, including any from when there was one.
  const usable = hasReference ? (own ?? null) : null;
  const listed = usable ?? samples;
  const inputs = listed.length > 0 ? listed : [samples.at(0) ?? blank];

  function change(next: string[]): void {
    const areSamples =
      next.length === samples.length && next.every((input, index) => input === samples[index]);
    store.current?.save(areSamples ? null : next);
  }

  function restoreSamples(): void {
    change([...samples, ...listed.filter((input) => !samples.includes(input.trimEnd()))]);
    select(0);
  }
  const lacksSample = samples.some((sample) => !listed.some((input) => input.trimEnd() === sample));

  return {
    inputs,
    toSend: usable || samples.length === 0 ? inputs.slice(0, MAX_RUN_INPUTS) : undefined,
    isLoaded: own !== undefined,
    isFull: inputs.length >= MAX_RUN_INPUTS,
    saveState,
    selected: Math.min(picked, inputs.length - 1),
    select,
    change,
    add(input) {
      change([...listed, input]);
      select(listed.length);
    },
    restoreSamples: lacksSample ? restoreSamples : null,
  };
}
