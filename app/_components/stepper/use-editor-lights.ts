import { useCallback, useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { Draft } from '@/lib/schemas';
import type { LitLines, SteppedEditor } from './stepping';

/** Lights the lines in the editor for as long as it shows the recorded code. Returns whether it does. */
export function useEditorLights(
  editor: SteppedEditor | null | undefined,
  code: Draft,
  { current, justRan }: LitLines,
  onLine: (line: number, isBackwards: boolean) => void,
): boolean {
  const subscribe = useCallback(
    (listener: () => void) => editor?.onChange(listener) ?? (() => {}),
    [editor],
  );
  const isShown = useSyncExternalStore(subscribe, () => editor?.shows(code) ?? false);
  const lit = isShown ? editor : null;
  const hear = useEffectEvent(onLine);
  useEffect(() => lit?.light(code, { current, justRan }), [lit, code, current, justRan]);
  useEffect(() => lit?.onLineNumber((line, isBackwards) => hear(line, isBackwards)), [lit]);
  return isShown;
}
