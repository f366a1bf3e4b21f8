import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  const isRoot = existsSync(path.join(folder, 'package.json')) || folder === path.dirname(folder);
  return isRoot ? folder : findPackageRoot(path.dirname(folder));
}

const packageRoot = findPackageRoot(path.dirname(fileURLToPath(import.meta.url)));

/** A file that ships with the package, whether this code runs from source or from `dist/`. */
export function assetPath(...segments: string[]): string {
  return path.join(packageRoot, ...segments);
}
