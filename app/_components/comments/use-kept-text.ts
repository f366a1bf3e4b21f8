import { useState, useSyncExternalStore } from 'react';
import { recall, remember } from '@/app/_client/browser-storage';

const neverChanges = () => () => {};

/** A field's text, which outlasts a reload. Setting null forgets it. */
export function useKeptText(key: string): [string | null, (text: string | null) => void] {
  const kept = useSyncExternalStore(
    neverChanges,
    () => recall(key),
    () => null,
  );
  // The storage may be blocked, and another tab may write to it.
  const [typed, setTyped] = useState<string | null>();
  function setText(text: string | null): void {
    remember(key, text);
    setTyped(text);
  }
  return [typed === undefined ? kept : typed, setText];
}
