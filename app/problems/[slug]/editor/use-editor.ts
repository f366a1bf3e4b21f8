import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import { useEffect, useEffectEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { remember } from '@/app/_client/browser-storage';
import type { LanguageId } from '@/judge/contract/language';
import type { ProblemDetail } from '@/lib/api/schemas';
import type { CodeEditor } from './code-editor';
import { DraftStore, type SaveState } from './draft-store';
import { openEditor } from './open-editor';

export interface EditorState {
  /** Null until Monaco and the drafts have loaded. */
  editor: CodeEditor | null;
  failed: boolean;
  language: LanguageId;
  saveState: SaveState | null;
  /** Non-breaking and zero-width spaces outside comments and strings. */
  straySpaces: number;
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
  const [straySpaces, setStraySpaces] = useState(0);

  const open = useEffectEvent((target: HTMLElement, closed: AbortSignal) =>
    openEditor({
      element: target,
      label: t('label'),
      describeStraySpace: (code) => t('straySpace', { code }),
      onStraySpaces: setStraySpaces,
      drafts: new DraftStore(api, problem.slug, accountId, setSaveState),
      starters: problem.starters,
      available,
      locale,
      closed,
    }),
  );

  useEffect(() => {
    if (!element) return;
    const closed = new AbortController();
    open(element, closed.signal).then(
      (opened) => {
        if (opened.language) setLanguage(opened.language);
        setEditor(opened.editor);
      },
      () => closed.signal.aborted || setFailed(true),
    );
    return () => closed.abort();
  }, [element]);

  useEffect(() => editor?.setTheme(theme), [editor, theme]);
  useEffect(() => editor?.show(language), [editor, language]);

  function chooseLanguage(chosen: LanguageId): void {
    remember('language', chosen);
    setLanguage(chosen);
  }

  return { editor, failed, language, saveState, straySpaces, chooseLanguage, attach };
}
