import { realpathSync } from 'node:fs';
import { isInside } from '../host';
import { messageOf, SetupError } from '../setup-error';
import { bubblewrap, landlock } from './back-ends';
import { buildSupervisor } from './build-supervisor';
import { LinuxBox } from './linux-box';
import { type Sandbox, SANDBOX_NAMES, type SandboxName, succeeded, withBox } from './sandbox';
import { Stage } from './stage';

export interface SandboxOptions {
  cacheDir: string;
  /** The strongest that works, if none is named. */
  name?: SandboxName;
  /** Existing files and folders that no box may ever see, such as the database. */
  secrets: string[];
}

const BACK_ENDS = { bubblewrap, landlock };
const SYSTEM_PATHS = ['/usr', '/bin', '/lib', '/lib64', '/etc/ld.so.cache', '/etc/alternatives'];
const PROBE_LIMITS = { cpuMs: 1000, wallMs: 10_000, memoryKb: 65_536, outputBytes: 4096 };

function assertHidden(secrets: string[], readable: string[]): void {
  for (const secret of secrets) {
    const exposer = readable.find((path) => isInside(secret, path));
    if (exposer) {
      throw new SetupError(
        `${secret} lies inside ${exposer}, which submitted code can read. Move it: NEMO_DATA_DIR and NEMO_CACHE_DIR say where the folders are.`,
      );
    }
  }
}

async function openLinuxSandbox(name: SandboxName, options: SandboxOptions): Promise<Sandbox> {
  if (process.platform !== 'linux') throw new Error('it needs Linux');
  const backEnd = BACK_ENDS[name]();
  const builtSupervisor = await buildSupervisor(options.cacheDir);
  const secrets = [...options.secrets, options.cacheDir].map((to) => realpathSync(to));
  const stage = await Stage.create(options.cacheDir);
  try {
    const supervisor = await stage.share(builtSupervisor, 'supervisor');
    const openBoxes = new Set<LinuxBox>();
    const sandbox: Sandbox = {
      name,
      share: (file, sharedName) => stage.share(file, sharedName),
      async openBox(view) {
        const extra = view.readable.filter((path) => !isInside(path, '/usr'));
        const readable = [...SYSTEM_PATHS, stage.sharedFolder, ...extra];
        assertHidden(secrets, readable);
        const folder = await stage.makeBoxFolder();
        return new LinuxBox({ folder, uid: stage.uid }, openBoxes, (role) =>
          backEnd({ supervisor, role, folder, readable }),
        );
      },
      async close() {
        await Promise.all([...openBoxes].map((box) => box.close()));
        await stage.remove();
      },
    };
    const probe = await withBox(sandbox, { readable: [] }, (box) =>
      box.run({ role: 'program', argv: ['/bin/true'], limits: PROBE_LIMITS }),
    );
    if (!succeeded(probe)) throw new Error(`a trial run failed: ${probe.stderr.toString()}`);
    return sandbox;
  } catch (error) {
    await stage.remove();
    throw error;
  }
}

/** Tries the back ends for real, strongest first. Without one, nothing is ever run. */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  const failures: string[] = [];
  for (const name of options.name ? [options.name] : SANDBOX_NAMES) {
    try {
      return await openLinuxSandbox(name, options);
    } catch (error) {
      if (error instanceof SetupError) throw error;
      failures.push(`${name}: ${messageOf(error).split('\n')[0]}`);
    }
  }
  throw new SetupError(
    `No sandbox works here (${failures.join('; ')}). On Debian or Ubuntu, run: sudo scripts/setup.sh`,
  );
}
