import { lstatSync, readlinkSync } from 'node:fs';
import { findExecutables } from '../host';
import type { Command } from './sandbox';

/** What one supervisor is to confine. */
export interface Confinement {
  supervisor: string;
  role: Command['role'];
  folder: string;
  readable: string[];
}

/** The command line that starts a supervisor. */
export type BackEnd = (confinement: Confinement) => string[];

export function landlock(): BackEnd {
  return ({ supervisor, role, readable }) => [supervisor, role, 'landlock', ...readable];
}

function mountReadOnly(path: string): string[] {
  const isTopLevelLink =
    path.lastIndexOf('/') === 0 && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isTopLevelLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind-try', path, path];
}

export function bubblewrap(): BackEnd {
  const bwrap = findExecutables('bwrap').at(0);
  if (!bwrap) throw new Error('bwrap is not installed');
  return ({ supervisor, role, folder, readable }) =>
    [
      [bwrap, '--unshare-all', '--unshare-user', '--as-pid-1', '--die-with-parent'],
      ['--hostname', 'sandbox', '--proc', '/proc'],
      ...readable.map(mountReadOnly),
      ...['/dev/null', '/dev/urandom'].map((device) => ['--dev-bind', device, device]),
      ['--symlink', '/proc/self/fd', '/dev/fd'],
      ...['stdin', 'stdout', 'stderr'].map((name, fd) => ['--symlink', `fd/${fd}`, `/dev/${name}`]),
      [role === 'compiler' ? '--bind' : '--ro-bind', folder, folder],
      ['--remount-ro', '/', '--chdir', folder],
      ['--', supervisor, role, 'namespaces', ...readable],
    ].flat();
}
