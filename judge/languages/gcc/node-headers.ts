// ListNode and TreeNode come in a header each, which is left out for code that has its own.
import type { Box } from '../../sandbox/sandbox';
import { NODE_NAMES, nodeKindsFor } from '../entry';
import type { Source } from '../language';
import type { NodeDefinitions } from '../starter-text';

/** Returns their names. Code that was written at home may well include them by those. */
export async function writeNodeHeaders(
  box: Box,
  { entry, text, otherFiles }: Source,
  definitions: NodeDefinitions,
): Promise<string[]> {
  const headers: string[] = [];
  for (const kind of entry ? nodeKindsFor(entry, text) : []) {
    const name = `${NODE_NAMES[kind]}.h`;
    if (!otherFiles.includes(name)) await box.write(name, `#pragma once\n${definitions[kind]}\n`);
    headers.push(name);
  }
  return headers;
}

/** Whether a compiler's log says that the code declares the header's type again. */
export function isRedefined(header: string, log: string): boolean {
  return new RegExp(`^${header}:\\d+:\\d+: note: (?:previous|originally)`, 'm').test(log);
}
