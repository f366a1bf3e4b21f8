import { useEffect, useMemo, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { MAX_RUN_INPUTS } from '@/lib/api/limits';
import type { ProblemDetail } from '@/lib/api/schemas';
import { type OwnInputs, RunInputStore } from './run-input-store';

export interface RunInputs {
  /** What Run uses: my own inputs, or else the samples. */
  inputs: string[];
  own: OwnInputs;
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
  { slug, samples }: ProblemDetail,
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

  const listed = own ?? samples.map(({ input }) => input.trimEnd());
  const inputs = listed.length > 0 ? listed : [''];

  function change(next: OwnInputs): void {
    setOwn(next);
    store.save(next);
  }

  return {
    inputs,
    own: own ?? null,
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
