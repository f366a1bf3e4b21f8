// Two hashes tell how much of a problem's folder must be loaded again.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { hashOf } from '@/judge/host/hash';
import { SetupError } from '@/judge/host/setup-error';
import { version } from '@/package.json';
import type { ProblemFolder } from './folder';

/** While it holds, nothing has to be parsed. It covers the release, which may read more of the files. */
export function stampOf(folder: string): string {
  if (!existsSync(folder)) throw new SetupError(`${folder} is missing.`);
  const hash = createHash('sha256').update(version);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = path.join(folder, name);
    if (statSync(file).isFile()) hash.update(`\0${name}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * While it holds, no test has to be made again. It is stored, so what goes into it must stay as it
 * is: a site may have left out the language that the tests were made with.
 */
export function digestOfFolder(folder: ProblemFolder): string {
  const { slug, rules, programs, tests } = folder;
  const { origin, position, difficulty, points, tags } = folder.details;
  const details = { origin, position, difficulty, points, tags };
  const texts = folder.texts.map(({ locale, title, statement, editorial }) => ({
    locale,
    title,
    statement,
    editorial,
  }));
  return hashOf(JSON.stringify({ slug, details, texts, rules, programs, tests }));
}
