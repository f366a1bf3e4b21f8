/** Something about the host that its operator can mend. The message is one line, with the fix. */
export class SetupError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
