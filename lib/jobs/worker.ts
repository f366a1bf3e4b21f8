import { messageOf } from '@/judge/host/setup-error';
import { parseJob } from '@/judge/jobs';
import { createJudge, type Judge, type JudgeOptions } from '@/judge/judge';
import type { FromWorker, ToWorker } from './messages';

/** A request or its reply can be lost on the way, as when Redis restarts. */
const ASK_AGAIN_MS = 5000;

export interface Worker {
  judge: Judge;
  receive(message: ToWorker): void;
}

/** A judge behind messages. It knows no database: data comes by asking for its hash. */
export async function createWorker(
  options: Omit<JudgeOptions, 'fetchBlob'>,
  send: (message: FromWorker) => void,
): Promise<Worker> {
  const awaitedBlobs = new Map<string, (bytes: Uint8Array | null) => void>();

  async function fetchBlob(hash: string): Promise<Uint8Array> {
    const ask = () => send({ type: 'need-blob', hash });
    const reminders = setInterval(ask, ASK_AGAIN_MS);
    const bytes = await new Promise<Uint8Array | null>((resolve) => {
      awaitedBlobs.set(hash, resolve);
      ask();
    });
    clearInterval(reminders);
    awaitedBlobs.delete(hash);
    if (!bytes) throw new Error(`The server could not read ${hash}`);
    return bytes;
  }

  const judge = await createJudge({ ...options, fetchBlob });

  const running = new Map<string, AbortController>();

  async function execute(jobId: string, received: unknown): Promise<void> {
    let index = 0;
    const controller = new AbortController();
    const { signal } = controller;
    running.set(jobId, controller);
    try {
      const result = await judge.execute(parseJob(received), {
        signal,
        onTest: (test) => send({ type: 'progress', jobId, index: index++, test }),
      });
      send({ type: 'result', jobId, result });
    } catch (error) {
      send(
        signal.aborted
          ? { type: 'stopped', jobId }
          : { type: 'fault', jobId, message: messageOf(error) },
      );
    } finally {
      running.delete(jobId);
    }
  }

  return {
    judge,
    receive(message) {
      if (message.type === 'job') void execute(message.jobId, message.job);
      else if (message.type === 'stop') running.get(message.jobId)?.abort();
      else awaitedBlobs.get(message.hash)?.(message.bytes);
    },
  };
}
