import { constants, open, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { askerOn } from './channel';
import { LinuxResident } from './linux-resident';
import type {
  Box,
  Command,
  Conversation,
  Execution,
  Preparation,
  Resident,
  ResidentCommand,
} from './sandbox';
import { type Launch, SupervisorProcess } from './supervisor-process';

type Role = Command['role'];

/** A box whose commands run under supervisors, which it starts as needed and shares with no other. */
export class LinuxBox implements Box {
  private readonly supervisors = new Set<SupervisorProcess>();
  private readonly idle: Record<Role, SupervisorProcess[]> = {
    compiler: [],
    checker: [],
    program: [],
  };
  private prepared: { command: ResidentCommand; resident: Resident }[] = [];

  constructor(
    private readonly place: Omit<Launch, 'argv'>,
    /** The box stays in this set until it is closed. */
    private readonly openBoxes: Set<LinuxBox>,
    private readonly supervisorArgv: (role: Role) => string[],
  ) {
    openBoxes.add(this);
  }

  get folder(): string {
    return this.place.folder;
  }

  async write(
    name: string,
    content: string | Uint8Array,
    options?: { executable: true },
  ): Promise<void> {
    const { uid } = this.place;
    // A new file, never an old one, which a compiler may have turned into a link.
    await rm(this.pathOf(name), { recursive: true, force: true });
    const file = await open(this.pathOf(name), 'wx', options?.executable ? 0o700 : 0o600);
    try {
      await file.writeFile(content);
      if (uid !== undefined) await file.chown(uid, uid);
    } finally {
      await file.close();
    }
  }

  async read(name: string, maxBytes?: number): Promise<Buffer> {
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
    const file = await open(this.pathOf(name), flags);
    try {
      if (!(await file.stat()).isFile()) throw new Error(`${name} is not a regular file`);
      if (maxBytes === undefined) return await file.readFile();
      const { buffer, bytesRead } = await file.read(Buffer.alloc(maxBytes));
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  }

  async list(): Promise<string[]> {
    const entries = await readdir(this.folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  }

  async run(command: Command): Promise<Execution> {
    const supervisor = this.idle[command.role].pop() ?? this.startSupervisor(command.role);
    const execution = await supervisor.run({ action: 'run', ...this.withEnvironment(command) });
    if (this.supervisors.has(supervisor)) this.idle[command.role].push(supervisor);
    return execution;
  }

  converse(command: Command): Conversation {
    const supervisor = this.startSupervisor(command.role, true);
    const end = () => supervisor.close();
    supervisor.run({ action: 'run', ...this.withEnvironment(command) }).then(end, end);
    return { ask: askerOn(supervisor.channel), end };
  }

  reside(command: ResidentCommand): Resident {
    const index = this.prepared.findIndex(
      (each) => each.command === command && each.resident.isThere,
    );
    return index < 0 ? this.startResident(command) : this.prepared.splice(index, 1)[0].resident;
  }

  prepare({ roles, residents }: Preparation): void {
    for (const role of roles) this.idle[role].push(this.startSupervisor(role));
    for (const command of residents) this.startResident(command).putBack();
  }

  async rest(): Promise<void> {
    this.prepared = [];
    const supervisors = [...this.supervisors];
    this.supervisors.clear();
    for (const idle of Object.values(this.idle)) idle.length = 0;
    await Promise.all(supervisors.map((supervisor) => supervisor.close()));
  }

  async close(): Promise<void> {
    this.openBoxes.delete(this);
    await this.rest();
    await rm(this.place.folder, { recursive: true, force: true });
  }

  /** Tools need these few variables, and inherit none. */
  private withEnvironment<Given extends Pick<Command, 'env'>>(command: Given): Given {
    const { folder } = this.place;
    const env = {
      PATH: '/usr/bin',
      HOME: folder,
      TMPDIR: folder,
      LC_ALL: 'C.UTF-8',
      ...command.env,
    };
    return { ...command, env };
  }

  private startResident(command: ResidentCommand): Resident {
    const putBack = () => void this.prepared.unshift({ command, resident });
    const resident = new LinuxResident(
      this.startSupervisor('program'),
      this.withEnvironment(command),
      putBack,
    );
    return resident;
  }

  private startSupervisor(role: Role, hasChannel = false): SupervisorProcess {
    if (!this.openBoxes.has(this)) throw new Error('The box is closed');
    const supervisor = new SupervisorProcess(
      { ...this.place, argv: this.supervisorArgv(role) },
      hasChannel,
    );
    this.supervisors.add(supervisor);
    return supervisor;
  }

  private pathOf(name: string): string {
    if (path.basename(name) !== name) throw new Error(`${name} is not a plain file name`);
    return path.join(this.place.folder, name);
  }
}
