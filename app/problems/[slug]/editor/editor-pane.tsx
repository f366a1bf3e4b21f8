import { RotateCcw, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { LanguageId } from '@/judge/contract/language';
import type { Draft, ProblemDetail } from '@/lib/api/schemas';
import { OpenFileButton } from './open-file-button';
import type { EditorState } from './use-editor';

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

  function load(draft: Draft): void {
    setFileError(null);
    editor?.replace(draft);
    chooseLanguage(draft.language);
    // Replacing the model drops the focus, so it comes first. Undo is then one key away.
    editor?.show(draft.language);
    editor?.focus();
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
          onOpened={load}
          onRefused={setFileError}
        />
        <IconButton
          label={t('reset')}
          icon={RotateCcw}
          disabled={!editor}
          onClick={() => load({ language, source: problem.starters[language] ?? '' })}
        />
        <span className="min-w-0 flex-1 truncate text-xs text-muted">
          <span className="max-sm:hidden">{saveState && t(`saveStates.${saveState}`)}</span>
        </span>
        {actions}
      </div>
      <div className="shrink-0 space-y-1.5 p-1.5 empty:hidden">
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
    </div>
  );
}
