import { useEffect, useMemo, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { blankInput } from '@/app/_components/grid-editor/sizes';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import { formatInput } from '@/judge/contract/input/text-form';
import { MAX_RUN_INPUTS } from '@/lib/api/limits';
import type { ProblemDetail } from '@/lib/api/schemas';
import { type OwnInputs, RunInputStore } from './run-input-store';

export interface RunInputs {
  /** What Run uses: my own inputs, or else the samples. */
  inputs: string[];
  own: OwnInputs;
  /** Nothing stands for the samples. */
  toSend: string[] | undefined;
  isLoaded: boolean;
  isFull: boolean;
  /** The latest change is neither on the server nor in this browser. */
  isUnsaved: boolean;
  selected: number;
  select: (index: number) => void;
  change: (inputs: OwnInputs) => void;
  add: (input: string) => void;
}

export function useRunInputs(
  { slug, samples, rules, hasReference }: ProblemDetail,
  accountId: string | null,
): RunInputs {
  const api = useApi();
  const [own, setOwn] = useState<OwnInputs>();
  const [isUnsaved, setIsUnsaved] = useState(false);
  const [picked, select] = useState(0);
  const store = useMemo(
    () => new RunInputStore(api, slug, accountId, setIsUnsaved),
    [api, slug, accountId],
  );

  useEffect(() => {
    void store
      .load()
      .then((loaded) => setOwn((edited) => (edited === undefined ? loaded : edited)));
    const flush = () => store.flush();
    document.addEventListener('visibilitychange', flush);
    return () => {
      document.removeEventListener('visibilitychange', flush);
      flush();
    };
  }, [store]);

  // Only a reference can answer inputs of my own, including any from when there was one.
  const usable = hasReference ? (own ?? null) : null;
  const listed = usable ?? samples.map(({ input }) => input.trimEnd());
  const blank = () => (hasInputSpec(rules) ? formatInput(blankInput(rules.input), rules) : '');
  const inputs = listed.length > 0 ? listed : [blank().trimEnd()];

  function change(next: OwnInputs): void {
    setOwn(next);
    store.save(next);
  }

  return {
    inputs,
    own: usable,
    toSend: usable || samples.length === 0 ? inputs : undefined,
    isLoaded: own !== undefined,
    isFull: inputs.length >= MAX_RUN_INPUTS,
    isUnsaved,
    selected: Math.min(picked, inputs.length - 1),
    select,
    change,
    add(input) {
      change([...listed, input]);
      select(listed.length);
    },
  };
}
