import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, withProgress } from './run.js';

/**
 * @param {string} relativePath
 * @returns {string[]}
 */
function filesIn(relativePath) {
  const absolute = path.join(ROOT, relativePath);
  if (!statSync(absolute).isDirectory()) return [relativePath];
  const names = readdirSync(absolute).filter(
    (name) => !name.startsWith('.') && name !== 'generated',
  );
  return names.sort().flatMap((name) => filesIn(`${relativePath}/${name}`));
}

/**
 * A hash of names and contents. Times would not do: a checkout or a copy changes them.
 * @param {string[]} sources Files and folders of the checkout.
 */
export function fingerprint(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesIn)) {
    hash.update(`${file}\0`).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex');
}

/**
 * Builds a folder unless it was last built, to the end, from the same sources.
 * @param {{ label: string, output: string, sources: string[], build: () => Promise<unknown> }} step
 */
export async function buildIfStale({ label, output, sources, build }) {
  const stamp = path.join(ROOT, output, '.built-from');
  const current = fingerprint(['package-lock.json', 'scripts/build', ...sources]);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;
  rmSync(stamp, { force: true });
  await withProgress(label, build);
  writeFileSync(stamp, current);
}
