import { existsSync, realpathSync } from 'node:fs';
import { assetPath } from '../host/assets';
import { isInside } from '../host/programs';
import { SetupError } from '../host/setup-error';
import { bubblewrap, landlock, SYSTEM_PATHS } from './back-ends';
import { buildSupervisor } from './build-supervisor';
import { LinuxBox } from './linux-box';
import { type Sandbox, type SandboxOptions, succeeded, withBox } from './sandbox';
import { Stage } from './stage';

const BACK_ENDS = { bubblewrap, landlock };
const PROBE_LIMITS = { cpuMs: 1000, wallMs: 10_000, memoryKb: 65_536, outputBytes: 4096 };

/** A secret inside a readable folder is hidden. One that is such a folder cannot be. */
function assertHideable(secrets: string[], readable: string[]): void {
  const exposed = readable.find((path) => existsSync(path) && secrets.includes(realpathSync(path)));
  if (exposed) {
    throw new SetupError(
      `Submitted code must be able to read ${exposed}, so Nemo Judge cannot keep its own files there. Give them a folder of their own: NEMO_DATA_DIR and NEMO_CACHE_DIR say where the folders are.`,
    );
  }
}

export async function openLinuxSandbox(
  name: keyof typeof BACK_ENDS,
  options: SandboxOptions,
): Promise<Sandbox> {
  if (process.platform !== 'linux') throw new Error('it needs Linux');
  const backEnd = BACK_ENDS[name]();
  const builtSupervisor = await buildSupervisor(options.cacheDir);
  // The installation holds the built-in problems' tests and solutions.
  const secrets = [...options.secrets, options.cacheDir, assetPath()].map((to) => realpathSync(to));
  const stage = await Stage.create(options.cacheDir);
  try {
    const supervisor = await stage.share(builtSupervisor, 'supervisor');
    const openBoxes = new Set<LinuxBox>();
    let isClosed = false;
    const sandbox: Sandbox = {
      name,
      share: (file, sharedName) => stage.share(file, sharedName),
      // It never waits, so no box can appear while the sandbox closes.
      // eslint-disable-next-line @typescript-eslint/require-await
      async openBox({ readable, root }) {
        if (isClosed) throw new Error('The sandbox is closed');
        const isShownAnyway = (path: string) =>
          isInside(path, '/usr') && !secrets.some((secret) => isInside(path, secret));
        const extra = [stage.sharedFolder, ...readable.filter((path) => !isShownAnyway(path))];
        assertHideable(secrets, [...SYSTEM_PATHS.map((path) => (root ?? '') + path), ...extra]);
        const folder = stage.makeBoxFolder();
        return new LinuxBox({ folder, uid: stage.uid }, openBoxes, (role) =>
          backEnd({ supervisor, role, folder, root, extra, hidden: secrets }),
        );
      },
      isIntact: () => stage.isIntact(),
      async close() {
        isClosed = true;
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
