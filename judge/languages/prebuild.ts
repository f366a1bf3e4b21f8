import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { assetPath } from '../host/assets';
import { cachedFile } from '../host/file-cache';
import { succeeded, type View, withBox } from '../sandbox/sandbox';
import type { Host } from './language';

export interface Recipe {
  sharedName: string;
  /** Changes when the tool does, which makes the cached result stale. */
  toolIdentity: string;
  view?: View;
  /** Paths under `judge/languages`. The commands find them by their file names. */
  assets: string[];
  /** The last must leave a file named `output`. */
  commands: string[][];
}

/** Builds one of the judge's own files, once for each tool, and shares it with every box. */
export async function prebuild(
  { sandbox, cacheDir, compilerLimits }: Host,
  { sharedName, toolIdentity, view = { readable: [] }, assets, commands }: Recipe,
): Promise<string> {
  const sources = await Promise.all(
    assets.map((asset) => readFile(assetPath('judge/languages', asset))),
  );
  const limits = { ...compilerLimits, cpuMs: 120_000, wallMs: 600_000 };
  const built = await cachedFile(cacheDir, {
    name: sharedName.replaceAll('/', '-'),
    ingredients: [toolIdentity, ...commands.flat(), ...sources],
    build: (destination) =>
      withBox(sandbox, view, async (box) => {
        for (const [index, asset] of assets.entries()) {
          await box.write(path.basename(asset), sources[index]);
        }
        for (const argv of commands) {
          const execution = await box.run({ role: 'compiler', argv, limits });
          const { stderr, stdout } = execution;
          if (!succeeded(execution)) throw new Error(Buffer.concat([stderr, stdout]).toString());
        }
        await writeFile(destination, await box.read('output'));
      }),
  });
  return sandbox.share(built, sharedName);
}
