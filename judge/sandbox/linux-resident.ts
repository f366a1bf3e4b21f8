import type { Request } from './protocol';
import type { Execution, Resident, ResidentCommand, Round } from './sandbox';
import type { SupervisorProcess } from './supervisor-process';

/** For its start, and as backstops for its whole life. Each round is polled against its own limits. */
const LIFE_LIMITS = { cpuMs: 600_000, wallMs: 60_000, memoryKb: 128 * 1024, outputBytes: 65_536 };

export class LinuxResident implements Resident {
  isThere = true;
  private readonly started: Promise<unknown>;

  constructor(
    private readonly supervisor: SupervisorProcess,
    { argv, env, forks }: ResidentCommand,
    readonly putBack: () => void,
  ) {
    const action = forks ? 'start-forking-resident' : 'start-resident';
    this.started = this.send({ action, argv, env, limits: LIFE_LIMITS, signalsStart: forks });
  }

  async run(round: Round): Promise<Execution | null> {
    await this.started;
    return this.isThere ? this.send({ action: 'next-round', argv: [], ...round }) : null;
  }

  end(): Promise<void> {
    this.isThere = false;
    return this.supervisor.close();
  }

  /** A resident is only a short cut, so a fault here just closes it. */
  private async send(request: Request): Promise<Execution | null> {
    const reply = await this.supervisor.run(request).catch(() => null);
    if (!reply?.isResident) void this.end();
    return reply;
  }
}
