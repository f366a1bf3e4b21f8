import { parse as parseYaml } from 'yaml';
import { messageOf } from '@/judge/host/setup-error';

/** More than a problem at all its limits has. Each is checked on the main thread. */
const MAX_VALUES = 50_000;
const MAX_DEPTH = 32;

function fits(root: unknown): boolean {
  let count = 0;
  const visit = (value: unknown, depth: number): boolean =>
    ++count <= MAX_VALUES &&
    depth <= MAX_DEPTH &&
    (typeof value !== 'object' ||
      Object.values(value ?? {}).every((item) => visit(item, depth + 1)));
  return visit(root, 0);
}

export interface SettingsText {
  kind: 'json' | 'yaml';
  text: string;
}

/** Null if it has too many values, or nests them too deeply. */
export function parseSettings({
  kind,
  text,
}: SettingsText): { value: unknown } | { problem: string } | null {
  try {
    const value: unknown =
      kind === 'json' ? JSON.parse(text) : parseYaml(text, { logLevel: 'error', merge: true });
    return fits(value) ? { value } : null;
  } catch (error) {
    return { problem: messageOf(error).split('\n')[0].replace(/:$/, '') };
  }
}
