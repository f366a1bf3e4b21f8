import { recall } from '@/app/_client/browser-storage';
import type { LanguageId } from '@/judge/contract/language';
import type { ProblemDetail } from '@/lib/api/schemas';
import type { Locale } from '@/lib/i18n/locale';
import type { CodeEditor, CodeEditorOptions } from './code-editor';
import type { DraftStore } from './draft-store';

interface Opening extends Omit<CodeEditorOptions, 'sourceOf' | 'onEdit'> {
  drafts: DraftStore;
  starters: ProblemDetail['starters'];
  available: LanguageId[];
  locale: Locale;
  /** Ends the editor, or the wait for it. */
  closed: AbortSignal;
}

/** Loads Monaco and the drafts, joins them, and says which language to show, if there is a reason. */
export async function openEditor({
  drafts,
  starters,
  available,
  locale,
  closed,
  ...options
}: Opening): Promise<{ editor: CodeEditor; language: LanguageId | undefined }> {
  // Monaco reads its own messages as it loads.
  if (locale === 'ko') await import('monaco-editor/nls/lang/ko');
  const [{ CodeEditor }] = await Promise.all([import('./code-editor'), drafts.load(closed)]);
  closed.throwIfAborted();

  const editor = new CodeEditor({
    ...options,
    sourceOf: (id) => drafts.sourceOf(id) ?? starters[id] ?? '',
    onEdit: (draft) => drafts.save(draft),
  });
  drafts.onEditedElsewhere = (draft) => editor.replace(draft);
  closed.addEventListener('abort', () => {
    drafts.flush();
    editor.dispose();
  });
  document.addEventListener('visibilitychange', () => drafts.flush(), { signal: closed });
  window.addEventListener('online', () => drafts.flush(), { signal: closed });

  const guestDrafts = drafts.takeGuestDrafts();
  for (const draft of guestDrafts) editor.replace(draft);
  const wished = [recall('language'), guestDrafts.at(0)?.language, drafts.latestLanguage]
    .map((wish) => available.find((id) => id === wish))
    .filter((id) => id !== undefined);
  const language = wished.find((id) => drafts.sourceOf(id) !== undefined) ?? wished.at(0);
  return { editor, language };
}
