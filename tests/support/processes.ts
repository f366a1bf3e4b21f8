import { existsSync, readdirSync, readFileSync } from 'node:fs';

export const HAS_PROC = existsSync('/proc/self/stat');

export function statusOf(pid: number) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    const [parent, session, niceness] = [1, 3, 16].map((index) => Number(fields[index]));
    return { state: fields[0], parent, session, niceness };
  } catch {
    return null;
  }
}

export function isRunning(pid: number) {
  const status = statusOf(pid);
  return status !== null && status.state !== 'Z';
}

export function childrenOf(parent: number) {
  return readdirSync('/proc')
    .map(Number)
    .filter((pid) => pid > 0 && statusOf(pid)?.parent === parent);
}

export function descendantsOf(parent: number): number[] {
  return childrenOf(parent).flatMap((pid) => [pid, ...descendantsOf(pid)]);
}
