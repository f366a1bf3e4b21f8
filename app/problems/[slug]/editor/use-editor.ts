import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import { useEffect, useEffectEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import type { LanguageId } from '@/judge/contract/language';
import type { ProblemDetail } from '@/lib/api/schemas';
import { recall, remember } from './browser-storage';
import type { CodeEditor } from './code-editor';
import { DraftStore, type SaveState } from './draft-store';

export interface EditorState {
  /** Null until Monaco and the drafts have loaded. */
  editor: CodeEditor | null;
  failed: boolean;
  language: LanguageId;
  saveState: SaveState | null;
  chooseLanguage: (language: LanguageId) => void;
  /** A ref for the element that the editor is to fill. */
  attach: (element: HTMLElement | null) => void;
}

/** Loads Monaco after the page has shown, and joins it to the drafts. */
export function useEditor(problem: ProblemDetail, accountId: string | null): EditorState {
  const t = useTranslations('editor');
  const api = useApi();
  const locale = useLocale();
  const theme = useTheme().resolvedTheme === 'dark' ? 'dark' : 'light';
  const available = problem.languages.filter((entry) => entry.available).map(({ id }) => id);
  const [element, attach] = useState<HTMLElement | null>(null);
  const [editor, setEditor] = useState<CodeEditor | null>(null);
  const [failed, setFailed] = useState(false);
  const [language, setLanguage] = useState(available.at(0) ?? problem.languages[0].id);
  const [saveState, setSaveState] = useState<SaveState | null>(null);

  const open = useEffectEvent(async (target: HTMLElement, closed: AbortSignal) => {
    const drafts = new DraftStore(api, problem.slug, accountId, setSaveState);
    // Monaco reads its own messages as it loads.
    if (locale === 'ko') await import('monaco-editor/nls/lang/ko');
    const [{ CodeEditor }] = await Promise.all([import('./code-editor'), drafts.load()]);
    if (closed.aborted) return;

    const opened = new CodeEditor({
      element: target,
      label: t('label'),
      sourceOf: (id) => drafts.sourceOf(id) ?? problem.starters[id] ?? '',
      onEdit: (draft) => drafts.save(draft),
    });
    closed.addEventListener('abort', () => {
      drafts.flush();
      opened.dispose();
    });
    document.addEventListener('visibilitychange', () => drafts.flush(), { signal: closed });

    const guestDrafts = drafts.takeGuestDrafts();
    for (const draft of guestDrafts) opened.replace(draft);
    const wishes = [recall('language'), guestDrafts.at(0)?.language, drafts.latestLanguage];
    const wished = wishes
      .map((wish) => available.find((id) => id === wish))
      .filter((id) => id !== undefined);
    setLanguage(wished.find((id) => drafts.sourceOf(id) !== undefined) ?? wished.at(0) ?? language);
    setEditor(opened);
  });

  useEffect(() => {
    if (!element) return;
    const closed = new AbortController();
    open(element, closed.signal).catch(() => setFailed(true));
    return () => closed.abort();
  }, [element]);

  useEffect(() => editor?.setTheme(theme), [editor, theme]);
  useEffect(() => editor?.show(language), [editor, language]);

  function chooseLanguage(chosen: LanguageId): void {
    remember('language', chosen);
    setLanguage(chosen);
  }

  return { editor, failed, language, saveState, chooseLanguage, attach };
}
