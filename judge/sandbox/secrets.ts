// Keeping a secret that lies inside a readable folder, as an installation under /usr does.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isInside } from '../host/programs';

/**
 * The secret itself, or the first folder on the way to it that not everyone may read. A sandbox's
 * user could mount nothing inside that one.
 */
function outermostPrivate(folder: string, [name, ...rest]: string[]): string {
  const next = path.join(folder, name);
  const { mode, uid } = statSync(next);
  const isOpen = (mode & 0o005) === 0o005 || (uid !== 0 && uid === process.getuid?.());
  return rest.length > 0 && isOpen ? outermostPrivate(next, rest) : next;
}

/** What to hide in a readable folder, relative to it. None of these lies inside another. */
export function hiddenIn(readable: string, secrets: string[]): string[] {
  if (!existsSync(readable)) return [];
  const folder = realpathSync(readable);
  const inside = secrets
    .filter((secret) => secret !== folder && isInside(secret, folder) && existsSync(secret))
    .map((secret) => outermostPrivate(folder, path.relative(folder, secret).split(path.sep)));
  return [...new Set(inside)]
    .filter((secret) => !inside.some((other) => other !== secret && isInside(secret, other)))
    .map((secret) => path.relative(folder, secret));
}

/** Files and folders that together hold all of a readable folder but its secrets. */
export function partsWithout(readable: string, secrets: string[]): string[] {
  const hidden = hiddenIn(readable, secrets);
  if (hidden.length === 0) return [readable];
  // A link is left out: granting it would grant its target, which may be a secret.
  return readdirSync(readable, { withFileTypes: true })
    .filter((entry) => !entry.isSymbolicLink() && !hidden.includes(entry.name))
    .flatMap(({ name }) => partsWithout(path.join(readable, name), secrets));
}
