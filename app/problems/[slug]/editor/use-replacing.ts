import { useEffect, useRef, useState } from 'react';
import type { LanguageId } from '@/judge/contract/language';
import type { Draft } from '@/lib/schemas';
import type { EditorState } from './use-editor';

export type Origin = 'starter' | 'file' | 'submission' | 'editorial' | 'version';

export interface Replacing {
  /** Puts other code in the editor. What the person wrote goes into the draft's history. */
  replace: (code: Draft, origin: Origin) => void;
  /** Until the next change. */
  replaced: { origin: Origin; undo: () => void } | null;
}

export function useReplacing({ editor, drafts, chooseLanguage }: EditorState): Replacing {
  const [replaced, setReplaced] = useState<Replacing['replaced']>(null);
  // Looking through many submissions must neither fill the history nor hide the draft from Undo.
  const lastLoads = useRef(new Map<LanguageId, { loaded: string; own: string }>());

  useEffect(() => editor?.onChange(() => setReplaced(null)), [editor]);

  function show(code: Draft): void {
    editor?.replace(code);
    chooseLanguage(code.language);
    // Replacing the model drops the focus, so it comes first. Undo is then one key away.
    editor?.show(code.language);
    editor?.focus();
  }

  function replace(code: Draft, origin: Origin): void {
    if (!editor || !drafts) return;
    const { language } = code;
    const before = editor.sourceOf(language);
    const last = lastLoads.current.get(language);
    const own = last?.loaded === before ? last.own : before;
    show(code);
    const loaded = editor.sourceOf(language);
    lastLoads.current.set(language, { loaded, own });
    if (loaded === own) return;
    const draft = { language, source: own };
    if (own !== drafts.starterOf(language)) drafts.keep(draft);
    setReplaced({ origin, undo: () => show(draft) });
  }

  return { replace, replaced };
}
