import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { assetPath } from '../../../host/assets';
import type { Gcc } from '../../gcc/gcc';
import type { Host } from '../../language';
import { prebuild } from '../../prebuild';
import { blankCommentsAndStrings } from '../../source-text';

/** Sets of the headers that take most of a build's time, the larger first. */
export const HEADER_SETS = {
  'precompiled-all': ['bits/stdc++.h'],
  'precompiled-algorithm': ['algorithm', 'iostream', 'vector'],
  'precompiled-vector': ['iostream', 'vector'],
  'precompiled-iostream': ['iostream'],
};
export type HeaderSet = keyof typeof HEADER_SETS;
const SET_NAMES = Object.keys(HEADER_SETS) as HeaderSet[];

/** The plugin calls into GCC itself, so only the releases that it is known to suit get it. */
const SUITS_PLUGIN = /^GCC 1[1-5]\./;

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
  const standIn = assetPath('judge/languages/cpp/precompiled/stand-in.hpp');
  for (const name of SET_NAMES) await sandbox.share(standIn, `cpp/${name}`);
}

export function precompileSet(
  host: Host,
  { driver, identity }: Gcc,
  { name, flags, usePlugin }: { name: HeaderSet; flags: string[]; usePlugin: boolean },
): Promise<string> {
  const includes = HEADER_SETS[name].flatMap((header) => ['-include', header]);
  const precompile = [
    driver,
    ...flags,
    ...includes,
    '-x',
    'c++-header',
    'ending.hpp',
    '-o',
    'output',
  ];
  const buildPlugin = [driver, '-shared', '-fPIC', 'instantiate.cpp', '-o', 'instantiate.so'];
  const hasVector = HEADER_SETS[name].some((header) =>
    ['vector', 'bits/stdc++.h'].includes(header),
  );
  // Without the plugin, what vectors.hpp uses would be instantiated by every build instead.
  const vectors = hasVector ? ['-include', 'vectors.hpp'] : [];
  return prebuild(host, {
    sharedName: `cpp/${name}.gch`,
    toolIdentity: identity,
    assets: ['ending.hpp', 'vectors.hpp', 'instantiate.cpp'].map(
      (file) => `cpp/precompiled/${file}`,
    ),
    commands: usePlugin
      ? [buildPlugin, [...precompile, ...vectors, '-fplugin=./instantiate.so']]
      : [precompile],
  });
}

/** Another release may have precompiled other sets, and they are large. */
export async function removeOtherSets(cacheDir: string): Promise<void> {
  for (const folder of await readdir(cacheDir)) {
    const name = /^cpp-(.+)\.gch$/.exec(folder)?.[1];
    if (name && !(name in HEADER_SETS))
      await rm(path.join(cacheDir, folder), { recursive: true, force: true });
  }
}

export async function precompileHeaders(host: Host, gcc: Gcc, flags: string[]): Promise<void> {
  await removeOtherSets(host.cacheDir);
  for (const name of SET_NAMES) {
    const precompile = (usePlugin: boolean) => precompileSet(host, gcc, { name, flags, usePlugin });
    // A GCC may have been built with no support for plugins.
    await (SUITS_PLUGIN.test(gcc.version)
      ? precompile(true).catch(() => precompile(false))
      : precompile(false));
  }
}
