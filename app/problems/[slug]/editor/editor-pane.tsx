import { RotateCcw, Settings2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { SignInLink } from '@/app/_components/account-menu';
import { Button, IconButton } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { LanguageId } from '@/judge/contract/language';
import type { Draft, ProblemDetail } from '@/lib/api/schemas';
import { EditorOptions } from './editor-options';
import { OpenFileButton } from './open-file-button';
import type { EditorState } from './use-editor';

type Replacement = 'reset' | 'opened';

interface EditorPaneProps extends EditorState {
  problem: ProblemDetail;
  actions: ReactNode;
}

export function EditorPane({
  problem,
  actions,
  editor,
  failed,
  language,
  saveState,
  straySpaces,
  chooseLanguage,
  attach,
}: EditorPaneProps): ReactNode {
  const t = useTranslations('editor');
  const common = useTranslations('common');
  const [fileError, setFileError] = useState<string | null>(null);
  const [replaced, setReplaced] = useState<Replacement | null>(null);
  const [vimStatusBar, setVimStatusBar] = useState<HTMLElement | null>(null);
  const isWarning = saveState === 'signedOut' || saveState === 'unsaved';

  // The offer to undo ends with the next change, which is what undo would then take back.
  useEffect(() => editor?.onChange(() => setReplaced(null)), [editor]);

  function load(draft: Draft, how: Replacement): void {
    const changes = editor?.sourceOf(draft.language) !== draft.source;
    setFileError(null);
    editor?.replace(draft);
    chooseLanguage(draft.language);
    // Replacing the model drops the focus, so it comes first. Undo is then one key away.
    editor?.show(draft.language);
    editor?.focus();
    if (changes) setReplaced(how);
  }

  return (
    <div className="flex h-full flex-col">
      <div className="flex h-11 shrink-0 items-center gap-0.5 border-b px-2 sm:gap-1.5">
        <select
          aria-label={t('language')}
          value={language}
          disabled={!editor}
          onChange={(event) => chooseLanguage(event.target.value as LanguageId)}
          className="h-8 w-28 min-w-0 rounded-lg border bg-surface px-1.5 text-sm font-medium"
        >
          {problem.languages.map(({ id, name, available, reason }) => (
            <option key={id} value={id} disabled={!available}>
              {available ? name : t('unavailable', { name, reason: reason ?? '' })}
            </option>
          ))}
        </select>
        <OpenFileButton
          languages={problem.languages}
          current={language}
          disabled={!editor}
          onOpened={(draft) => load(draft, 'opened')}
          onRefused={setFileError}
        />
        <IconButton
          label={t('reset')}
          icon={RotateCcw}
          disabled={!editor}
          onClick={() => load({ language, source: problem.starters[language] ?? '' }, 'reset')}
        />
        {editor && vimStatusBar ? (
          <EditorOptions editor={editor} vimStatusBar={vimStatusBar} />
        ) : (
          <IconButton label={t('options')} icon={Settings2} disabled />
        )}
        <span className="min-w-0 flex-1 truncate text-xs text-muted">
          <span className="max-sm:hidden">
            {saveState && !isWarning && t(`saveStates.${saveState}`)}
          </span>
        </span>
        {actions}
      </div>
      <div className="shrink-0 space-y-1.5 p-1.5 empty:hidden">
        {isWarning && (
          <Notice tone="bad" action={saveState === 'signedOut' && <SignInLink />}>
            {t(`saveStates.${saveState}`)}
          </Notice>
        )}
        {replaced && (
          <Notice tone="info" action={<Button onClick={() => editor?.undo()}>{t('undo')}</Button>}>
            {t(`replaced.${replaced}`)}
          </Notice>
        )}
        {fileError && (
          <Notice
            tone="bad"
            action={
              <IconButton label={common('close')} icon={X} onClick={() => setFileError(null)} />
            }
          >
            {fileError}
          </Notice>
        )}
        {straySpaces > 0 && (
          <Notice
            tone="info"
            action={<Button onClick={() => void editor?.fixSpaces()}>{t('fixSpaces')}</Button>}
          >
            {t('straySpaces', { count: straySpaces })}
          </Notice>
        )}
      </div>
      <div className="relative min-h-0 flex-1">
        <div ref={attach} className="absolute inset-0 font-mono" />
        {!editor && (
          <div className="absolute inset-0 grid place-items-center p-4">
            {failed ? <Notice tone="bad">{t('failed')}</Notice> : <Waiting>{t('loading')}</Waiting>}
          </div>
        )}
      </div>
      {/* monaco-vim fills it, and shows it. */}
      <div
        ref={setVimStatusBar}
        className="hidden shrink-0 border-t px-3 py-1 font-mono text-xs text-muted [&_input]:text-ink [&_input]:outline-none"
      />
    </div>
  );
}
