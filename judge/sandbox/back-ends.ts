import { lstatSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutables } from '../host/programs';
import type { Command } from './sandbox';
import { hiddenIn, partsWithout } from './secrets';

/** What one supervisor is to confine. */
export interface Confinement {
  supervisor: string;
  role: Command['role'];
  folder: string;
  /** Where the system's programs and libraries are, if not in the host's own root. */
  root: string | undefined;
  extra: string[];
  /** What must stay unreadable, although it lies inside the system's folders or an extra one. */
  hidden: string[];
}

export const SYSTEM_PATHS = [
  '/usr',
  '/bin',
  '/lib',
  '/lib64',
  '/etc/ld.so.cache',
  '/etc/alternatives',
];

/** The command line that starts a supervisor. */
export type BackEnd = (confinement: Confinement) => string[];

/** Landlock can only allow, so it is given what lies around the hidden paths. */
function allowedPaths({ root = '', extra, hidden }: Confinement): string[] {
  const system = SYSTEM_PATHS.flatMap((path) => partsWithout(root + path, hidden));
  return [
    ...system.map((path) => path.slice(root.length)),
    ...extra.flatMap((path) => partsWithout(path, hidden)),
  ];
}

export function landlock(): BackEnd {
  return (confinement) => {
    const { supervisor, role, root } = confinement;
    if (root) throw new Error('another root folder needs bubblewrap');
    return [supervisor, role, 'landlock', ...allowedPaths(confinement)];
  };
}

function mountReadOnly(path: string, root = ''): string[] {
  const source = root + path;
  const isTopLevelLink =
    path.lastIndexOf('/') === 0 && lstatSync(source, { throwIfNoEntry: false })?.isSymbolicLink();
  return isTopLevelLink
    ? ['--symlink', readlinkSync(source), path]
    : ['--ro-bind-try', source, path];
}

interface Mount {
  path: string;
  args: string[];
}

/** An empty folder or file in place of each hidden one, wherever a mount would show it. */
function coversIn(path: string, root: string, hidden: string[]): Mount[] {
  return hiddenIn(root + path, hidden).map((secret) => {
    const target = join(path, secret);
    const isFolder = statSync(root + target).isDirectory();
    return {
      path: target,
      args: isFolder ? ['--tmpfs', target] : ['--ro-bind', '/dev/null', target],
    };
  });
}

export function bubblewrap(): BackEnd {
  const bwrap = findExecutables('bwrap').at(0);
  if (!bwrap) throw new Error('bwrap is not installed');
  return (confinement) => {
    const { supervisor, role, folder, root = '', extra, hidden } = confinement;
    const shown = [
      ...SYSTEM_PATHS.map((path) => ({ path, root })),
      ...extra.map((path) => ({ path, root: '' })),
    ];
    const mounts = shown.map(({ path, root }) => ({ path, args: mountReadOnly(path, root) }));
    const covers = shown
      .filter((_, index) => mounts[index].args[0] !== '--symlink')
      .flatMap(({ path, root }) => coversIn(path, root, hidden));
    // Outermost first, since a folder that is shown may lie in a hidden one, as the stage does in the cache.
    const layers = [...mounts, ...covers].sort((one, other) => one.path.length - other.path.length);
    return [
      [bwrap, '--unshare-all', '--unshare-user', '--as-pid-1', '--die-with-parent'],
      // Where Landlock is absent, only this keeps a program from setting its session's priority.
      ['--hostname', 'sandbox', '--proc', '/proc', '--remount-ro', '/proc'],
      ...layers.map(({ args }) => args),
      ...['/dev/null', '/dev/random', '/dev/urandom'].map((device) => [
        '--dev-bind',
        device,
        device,
      ]),
      ['--symlink', '/proc/self/fd', '/dev/fd'],
      ...['stdin', 'stdout', 'stderr'].map((name, fd) => ['--symlink', `fd/${fd}`, `/dev/${name}`]),
      [role === 'program' ? '--ro-bind' : '--bind', folder, folder],
      ...covers.map(({ path }) => ['--remount-ro', path]),
      ['--remount-ro', '/', '--chdir', folder],
      ['--', supervisor, role, 'namespaces', ...allowedPaths(confinement)],
    ].flat();
  };
}
