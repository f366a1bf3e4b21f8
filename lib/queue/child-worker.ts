import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Logger } from 'pino';
import type { SandboxOptions } from '@/judge/sandbox/open-sandbox';
import { SetupError } from '@/judge/setup-error';
import type { FromWorker, WorkerInfo, WorkerListener } from './messages';

export interface ChildOptions {
  sandbox: SandboxOptions;
  timeFactor: number;
  swiftRoot: string | undefined;
  slots: number;
}

export type FromChild =
  FromWorker | { type: 'ready'; info: WorkerInfo } | { type: 'unfit'; reason: string };

const RETRY_START_MS = 2000;
const STOP_GRACE_MS = 5000;

/** The default transport: one worker in a child process, replaced whenever it dies. */
export class ChildWorker {
  private child: ChildProcess | null = null;
  private restartTimer: NodeJS.Timeout | undefined;
  private stopping = false;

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
      env: { ...process.env, NEMO_ADMIN_PASSWORD: undefined },
      execArgv: [],
      // Ctrl-C reaches only the server, which then stops the worker without it counting as a death.
      detached: true,
    });
    this.child = child;
    child.on('error', (err) => this.log.warn({ err }, 'Could not reach the worker'));

    return new Promise((resolve, reject) => {
      let joined = false;
      child.on('message', (message: FromChild) => {
        if (message.type === 'unfit') return reject(new SetupError(message.reason));
        if (message.type !== 'ready') return this.listener.workerSaid(id, message);
        joined = true;
        this.listener.workerJoined({
          id,
          info: message.info,
          send: (toWorker) => child.send(toWorker),
        });
        resolve(message.info);
      });
      child.on('exit', (code, signal) => {
        this.child = null;
        if (!joined)
          return reject(new Error(`The worker stopped as it started (${signal ?? code})`));
        if (this.stopping) return;
        this.log.warn({ code, signal }, 'The worker died; starting another');
        this.listener.workerDied(id);
        this.restart();
      });
    });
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

  private restart(): void {
    this.start().catch((err: unknown) => {
      if (this.stopping) return;
      this.log.error({ err }, 'The worker could not start; trying again');
      this.restartTimer = setTimeout(() => this.restart(), RETRY_START_MS);
    });
  }
}
