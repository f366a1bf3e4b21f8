import { assetPath } from '../../host/assets';
import type { Gcc } from '../gcc/gcc';
import type { Host } from '../language';
import { prebuild } from '../prebuild';
import { blankCommentsAndStrings } from '../source-text';

/** Sets of the headers that take most of a build's time, the larger first. */
export const HEADER_SETS = {
  'precompiled-all': ['bits/stdc++.h'],
  'precompiled-algorithm': ['algorithm', 'iostream', 'vector'],
  'precompiled-vector': ['iostream', 'vector'],
  'precompiled-iostream': ['iostream'],
};
export type HeaderSet = keyof typeof HEADER_SETS;
const SET_NAMES = Object.keys(HEADER_SETS) as HeaderSet[];

/**
 * GCC uses a precompiled header only if it comes first. Standard headers work in any order, so those
 * among a source's opening includes can be put before the others. None is added that it lacks.
 */
export function headerSetOf(source: string): HeaderSet | undefined {
  const [opening = ''] =
    /^(?:\s*#[ \t]*include[ \t]*<[\w./+]+>)+/.exec(blankCommentsAndStrings(source)) ?? [];
  return SET_NAMES.find((name) =>
    HEADER_SETS[name].every((header) => opening.includes(`<${header}>`)),
  );
}

/** Lets a build include any set by its name, whether or not it is precompiled yet. */
export async function shareStandIns({ sandbox }: Host): Promise<void> {
  const standIn = assetPath('judge/languages/cpp/stand-in.hpp');
  for (const name of SET_NAMES) await sandbox.share(standIn, `cpp/${name}`);
}

export function precompileSet(
  host: Host,
  { driver, identity }: Gcc,
  name: HeaderSet,
  flags: string[],
): Promise<string> {
  const includes = HEADER_SETS[name].flatMap((header) => ['-include', header]);
  return prebuild(host, {
    sharedName: `cpp/${name}.gch`,
    toolIdentity: identity,
    assets: ['cpp/stand-in.hpp'],
    commands: [[driver, ...flags, ...includes, '-x', 'c++-header', 'stand-in.hpp', '-o', 'output']],
  });
}

export async function precompileHeaders(host: Host, gcc: Gcc, flags: string[]): Promise<void> {
  for (const name of SET_NAMES) await precompileSet(host, gcc, name, flags);
}
