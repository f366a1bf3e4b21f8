import { accessSync, constants } from 'node:fs';
import path from 'node:path';

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.join(folder, name)).find(isExecutable);
}

/**
 * The first thing that the judge lacks here to use these programs, if it lacks any.
 * @param {string[]} names
 */
export function lackToJudgeWith(names) {
  if (process.platform !== 'linux' || process.env.NEMO_SANDBOX === 'portable')
    return 'a Linux sandbox';
  // The sandbox's supervisor is built with gcc.
  return ['gcc', ...names].find((name) => !findOnPath(name));
}
