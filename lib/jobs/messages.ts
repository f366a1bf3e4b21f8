// What a scheduler and a worker say to each other, over whichever transport.
import type { LanguageStatus } from '@/judge/contract/language';
import type { TestResult } from '@/judge/contract/verdict';
import type { Job, JobResult } from '@/judge/jobs';
import type { SandboxName } from '@/judge/sandbox/sandbox';

export interface WorkerInfo {
  sandbox: SandboxName;
  languages: LanguageStatus[];
  /** The name of its machine. */
  host: string;
  /** How many jobs it takes at once. 0 while it is silent, or finishes what it has before it stops. */
  slots: number;
}

export type ToWorker =
  | { type: 'job'; jobId: string; job: Job }
  | { type: 'stop'; jobId: string }
  | { type: 'blob'; hash: string; bytes: Uint8Array | null };

/** A worker's last word on a job. */
export type Ending =
  | { type: 'result'; jobId: string; result: JobResult }
  | { type: 'stopped'; jobId: string }
  | { type: 'fault'; jobId: string; message: string };

export type FromWorker =
  | { type: 'need-blob'; hash: string }
  | { type: 'progress'; jobId: string; index: number; test: TestResult }
  | Ending;

/** A worker as the scheduler sees it. */
export interface WorkerLink {
  id: string;
  info: WorkerInfo;
  send(message: ToWorker): void;
}

/** What a transport tells the scheduler. */
export interface WorkerListener {
  workerJoined(worker: WorkerLink): void;
  workerSaid(workerId: string, message: FromWorker): void;
  workerDied(workerId: string): void;
}

export function endsJob(message: FromWorker): message is Ending {
  return message.type !== 'need-blob' && message.type !== 'progress';
}
