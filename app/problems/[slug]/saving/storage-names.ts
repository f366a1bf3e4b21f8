/** Whose work it is in the keys of the browser's storage. An exam's is kept apart from the rest. */
export function ownerName(accountId: string | null, examId: number): string {
  return examId === 0 ? (accountId ?? 'guest') : `${accountId}~${examId}`;
}

const WORK_KEY = /^(code|runInputs|versions)\.([^.~]+)(?:~(\d+))?\.([^.]+)(?:\.(\w+))?$/;

export interface StoredWork {
  key: string;
  kind: string;
  /** An account's id, or `guest`. */
  owner: string;
  examId: number;
  slug: string;
  /** Only code has one. */
  language: string;
}

/** Null for a key that names no work. */
export function parseWorkKey(key: string): StoredWork | null {
  const match = WORK_KEY.exec(key);
  if (!match) return null;
  const [, kind, owner, examId, slug, language] = match;
  return { key, kind, owner, examId: Number(examId || 0), slug, language };
}
