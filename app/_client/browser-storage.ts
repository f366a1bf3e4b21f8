// localStorage, which may be blocked or full. The page works without it.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`nemo.${key}`);
  } catch {
    return null;
  }
}

/** Null forgets the key. Returns whether it worked. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`nemo.${key}`);
    else localStorage.setItem(`nemo.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => /^nemo\.(.*)/.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** Hears of each value that another tab stores under the key, until `closed`. */
export function followStored(
  key: string,
  closed: AbortSignal,
  listener: (value: string) => void,
): void {
  window.addEventListener(
    'storage',
    (event) => event.key === `nemo.${key}` && event.newValue !== null && listener(event.newValue),
    { signal: closed },
  );
}
