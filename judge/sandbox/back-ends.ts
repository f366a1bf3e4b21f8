import { lstatSync, readlinkSync } from 'node:fs';
import { findExecutables } from '../host';
import type { Command } from './sandbox';

/** What one supervisor is to confine. */
export interface Confinement {
  supervisor: string;
  role: Command['role'];
  folder: string;
  /** Where the system's programs and libraries are, if not in the host's own root. */
  root: string | undefined;
  extra: string[];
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

export function landlock(): BackEnd {
  return ({ supervisor, role, root, extra }) => {
    if (root) throw new Error('another root folder needs bubblewrap');
    return [supervisor, role, 'landlock', ...SYSTEM_PATHS, ...extra];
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

export function bubblewrap(): BackEnd {
  const bwrap = findExecutables('bwrap').at(0);
  if (!bwrap) throw new Error('bwrap is not installed');
  return ({ supervisor, role, folder, root, extra }) =>
    [
      [bwrap, '--unshare-all', '--unshare-user', '--as-pid-1', '--die-with-parent'],
      // Where Landlock is absent, only this keeps a program from setting its session's priority.
      ['--hostname', 'sandbox', '--proc', '/proc', '--remount-ro', '/proc'],
      ...SYSTEM_PATHS.map((path) => mountReadOnly(path, root)),
      ...extra.map((path) => mountReadOnly(path)),
      ...['/dev/null', '/dev/random', '/dev/urandom'].map((device) => [
        '--dev-bind',
        device,
        device,
      ]),
      ['--symlink', '/proc/self/fd', '/dev/fd'],
      ...['stdin', 'stdout', 'stderr'].map((name, fd) => ['--symlink', `fd/${fd}`, `/dev/${name}`]),
      [role === 'program' ? '--ro-bind' : '--bind', folder, folder],
      ['--remount-ro', '/', '--chdir', folder],
      ['--', supervisor, role, 'namespaces', ...SYSTEM_PATHS, ...extra],
    ].flat();
}
