// Why the site itself gave up on an attempt. Any other reason is a worker's error, in its own words.

export const WORKER_DIED = 'The worker died';

const NO_WORKER_FOR = 'No worker can run ';

export function noWorkerFor(needs: string): string {
  return NO_WORKER_FOR + needs;
}

export function recogniseFault(
  reason: string,
): { key: 'died' | 'noWorker'; needs: string } | undefined {
  if (reason === WORKER_DIED) return { key: 'died', needs: '' };
  if (reason.startsWith(NO_WORKER_FOR))
    return { key: 'noWorker', needs: reason.slice(NO_WORKER_FOR.length) };
}
