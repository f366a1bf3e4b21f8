import { EventEmitter, on } from 'node:events';
import type { Progress, ProgressEvent } from '../base/progress';
import { eventStream } from './responses';

/**
 * Gives the work's own reply if it ends before it reports anything, so an upload is read whole and a
 * quick refusal keeps its status. From the first report on, the reply is a stream that ends with it.
 */
export function respondWithProgress(
  request: Request,
  work: (progress: Progress) => Promise<Response>,
): Promise<Response> {
  const emitter = new EventEmitter();
  const events = on(emitter, 'event') as AsyncIterable<[ProgressEvent<unknown>]>;
  const emit = (event: ProgressEvent<unknown>) => emitter.emit('event', event);
  let isStreaming = false;

  async function* untilTheEnd(): AsyncGenerator<ProgressEvent<unknown>> {
    for await (const [event] of events) {
      yield event;
      if (!('progress' in event)) return;
    }
  }

  return new Promise((resolve, reject) => {
    function report(done: number, total: number): void {
      emit({ progress: { done, total } });
      if (!isStreaming) resolve(eventStream(untilTheEnd));
      isStreaming = true;
    }
    async function conclude(response: Response): Promise<void> {
      if (!isStreaming) return resolve(response);
      const body: unknown = response.status === 204 ? null : await response.json();
      emit((response.ok ? { result: body } : { refusal: body }) as ProgressEvent<unknown>);
    }
    work({ report, signal: request.signal }).then(conclude).catch(reject);
  });
}
