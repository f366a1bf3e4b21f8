import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { Logger } from 'pino';
import type { LanguageId } from '@/judge/contract/language';
import { SetupError } from '@/judge/host/setup-error';
import type { Job } from '@/judge/jobs';
import type { SandboxOptions } from '@/judge/sandbox/sandbox';
import { isLong } from './kinds';
import {
  endsJob,
  type FromWorker,
  type ToWorker,
  type WorkerInfo,
  type WorkerLink,
  type WorkerListener,
} from './messages';
import { SilenceWatch } from './silence';

export interface ChildOptions {
  sandbox: SandboxOptions;
  timeFactor: number;
  swiftRoot: string | undefined;
  onlyLanguages: LanguageId[] | undefined;
  slots: number;
}

export type FromChild =
  | FromWorker
  | { type: 'alive' }
  | { type: 'ready'; info: WorkerInfo }
  | { type: 'unfit'; reason: string };

const RETRY_START_MS = 2000;
const STOP_GRACE_MS = 5000;
/** A worker that misses so many heartbeats is replaced. */
const FATAL_BEATS = 10;
const DRAIN_MS = 20_000;
const SECRET_SETTINGS = ['NEMO_ADMIN_PASSWORD', 'NEMO_METRICS_TOKEN', 'DATABASE_URL', 'REDIS_URL'];

/** One worker in a child process, replaced whenever it dies or falls silent. */
export class ChildWorker {
  private child: ChildProcess | null = null;
  private restartTimer: NodeJS.Timeout | undefined;
  private stopping = false;
  private isDraining = false;
  private link: WorkerLink | null = null;
  private readonly running = new Map<string, Job>();
  private readonly idleness = new EventEmitter();

  constructor(
    private readonly entryFile: string,
    private readonly options: ChildOptions,
    private readonly listener: WorkerListener,
    private readonly log: Logger,
  ) {}

  /** Resolves once the worker has passed its self-tests. */
  start(): Promise<WorkerInfo> {
    const id = randomUUID();
    const child = fork(this.entryFile, [JSON.stringify(this.options)], {
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      env: {
        ...process.env,
        ...Object.fromEntries(SECRET_SETTINGS.map((name) => [name, undefined])),
      },
      execArgv: [],
      // Ctrl-C reaches only the server, which then stops the worker without it counting as a death.
      detached: true,
    });
    this.child = child;
    child.on('error', (err) => this.log.warn({ err }, 'Could not reach the worker'));

    return new Promise((resolve, reject) => {
      let silence: SilenceWatch | undefined;
      child.on('message', (message: FromChild) => {
        silence?.heard();
        if (message.type === 'alive') return;
        if (message.type === 'unfit') return reject(new SetupError(message.reason));
        if (message.type !== 'ready') {
          this.listener.workerSaid(id, message);
          if (endsJob(message) && this.running.delete(message.jobId)) this.idleness.emit('change');
          return;
        }
        silence = this.watch(child);
        const send = (toWorker: ToWorker) => {
          if (toWorker.type === 'job') this.running.set(toWorker.jobId, toWorker.job);
          child.send(toWorker);
        };
        this.link = { id, info: message.info, send };
        this.listener.workerJoined(this.link);
        resolve(message.info);
      });
      child.on('exit', (code, signal) => {
        this.child = this.link = null;
        this.running.clear();
        this.idleness.emit('change');
        silence?.stop();
        if (!silence)
          return reject(new Error(`The worker stopped as it started (${signal ?? code})`));
        if (this.stopping) return;
        this.log.warn({ code, signal }, 'The worker died; starting another');
        this.listener.workerDied(id);
        this.restart();
      });
    });
  }

  /** Takes no more jobs, and waits a while for those that it has, apart from the long ones. */
  async drain(): Promise<void> {
    this.isDraining = true;
    this.offerSlots(false);
    const signal = AbortSignal.timeout(DRAIN_MS);
    while (!signal.aborted && ![...this.running.values()].every(isLong)) {
      await once(this.idleness, 'change', { signal }).catch(() => {});
    }
  }

  async stop(): Promise<void> {
    this.stopping = true;
    clearTimeout(this.restartTimer);
    const { child } = this;
    if (!child) return;
    const exited = once(child, 'exit');
    const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
    if (child.connected) child.disconnect();
    await exited;
    clearTimeout(deadline);
  }

  private offerSlots(isOffering: boolean): void {
    const { link } = this;
    if (!link) return;
    const slots = isOffering && !this.isDraining ? link.info.slots : 0;
    this.listener.workerJoined({ ...link, info: { ...link.info, slots } });
  }

  private watch(child: ChildProcess): SilenceWatch {
    return new SilenceWatch(
      {
        onQuiet: (isQuiet) => this.offerSlots(!isQuiet),
        onFrozen: () => {
          this.log.warn('The worker has stopped answering; replacing it');
          child.kill('SIGKILL');
        },
      },
      FATAL_BEATS,
    );
  }

  private restart(): void {
    this.start().catch((err: unknown) => {
      if (this.stopping) return;
      this.log.error({ err }, 'The worker could not start; trying again');
      this.restartTimer = setTimeout(() => this.restart(), RETRY_START_MS);
    });
  }
}
