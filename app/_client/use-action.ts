import { useState } from 'react';
import { detailOf } from './api';

export interface Action {
  pending: boolean;
  error: string | null;
  perform(this: void, action: () => Promise<unknown>): void;
}

/** The progress and the failure of something that a person set off. */
export function useAction(): Action {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string | null>(null);
  function perform(action: () => Promise<unknown>): void {
    setPending(true);
    setError(null);
    action()
      .catch((failure: unknown) => setError(detailOf(failure)))
      .finally(() => setPending(false));
  }
  return { pending, error, perform };
}
