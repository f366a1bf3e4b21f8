import { useState } from 'react';
import type { Task } from '@/lib/schemas';
import { detailOf, isRefused, useApi } from './api';
import { useEventStream } from './use-event-stream';

export interface OwnTasks {
  /** Those that are not dismissed, newest first. */
  tasks: Task[];
  isLost: boolean;
  /** Why the last one could not be cancelled. */
  error: string | null;
  /** Shows one that has just been started, in case the stream has not told of it yet. */
  add(this: void, task: Task): void;
  cancel(this: void, task: Task): void;
  dismiss(this: void, task: Task): void;
}

/** The tasks of whoever is signed in, whichever tab or computer started them. */
export function useOwnTasks(): OwnTasks {
  const api = useApi();
  const [known, setKnown] = useState<Task[]>([]);
  const [dismissed, setDismissed] = useState<number[]>([]);
  const [error, setError] = useState<string | null>(null);
  const isLost = useEventStream('GET /tasks/events', {}, ({ items }) => {
    setKnown(items);
    setError(null);
  });
  return {
    tasks: known.filter(({ id }) => !dismissed.includes(id)),
    isLost,
    error,
    add: (task) => setKnown((all) => (all.some(({ id }) => id === task.id) ? all : [task, ...all])),
    cancel({ id }) {
      api('POST /tasks/{id}/cancel', { params: { id } }).catch((failure: unknown) => {
        if (!isRefused(failure, 'taskEnded')) setError(detailOf(failure));
      });
    },
    dismiss({ id }) {
      setDismissed((ids) => [...ids, id]);
      // If this is lost, the next visit shows the task once more.
      api('POST /tasks/{id}/dismiss', { params: { id } }).catch(() => {});
    },
  };
}
