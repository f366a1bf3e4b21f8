import { readFile } from 'node:fs/promises';
import { type Sandbox, succeeded, withBox } from '../sandbox';
import { PortableBox } from './portable-box';

const PROBE_LIMITS = { cpuMs: 10_000, wallMs: 60_000, memoryKb: 65_536, outputBytes: 4096 };

/**
 * A sandbox that needs Node alone. Its only programs are scripts, which run on QuickJS inside
 * WebAssembly and reach nothing but what guest.js hands them.
 */
export async function openPortableSandbox(): Promise<Sandbox> {
  const sharedFiles = new Map<string, Uint8Array>();
  const openBoxes = new Set<PortableBox>();
  const sandbox: Sandbox = {
    name: 'portable',
    isIntact: () => true,
    async share(file, name) {
      sharedFiles.set(`/shared/${name}`, await readFile(file));
      return `/shared/${name}`;
    },
    openBox: () => Promise.resolve(new PortableBox(sharedFiles, openBoxes)),
    async close() {
      await Promise.all([...openBoxes].map((box) => box.close()));
    },
  };
  const probe = await withBox(sandbox, { readable: [] }, async (box) => {
    await box.write('probe.js', '');
    return box.run({ role: 'program', argv: ['probe.js'], limits: PROBE_LIMITS });
  });
  if (!succeeded(probe)) throw new Error(`a trial run failed: ${probe.stderr.toString()}`);
  return sandbox;
}
