import { mkdtemp, open, rename, rm } from 'node:fs/promises';
import path from 'node:path';

export const SCRATCH_PREFIX = '.nemo-judge-partial-';

/** Lends a private folder inside `parent`, so that what is made in it can be renamed into place. */
export async function withScratch<Result>(
  parent: string,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(parent, SCRATCH_PREFIX));
  try {
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Even after a power cut, `target` is the old file or the whole new one. */
export async function moveIntoPlace(file: string, target: string): Promise<void> {
  const handle = await open(file, 'r+');
  try {
    await handle.chmod(0o600);
    await handle.sync();
  } finally {
    await handle.close();
  }
  await rename(file, target);
}
