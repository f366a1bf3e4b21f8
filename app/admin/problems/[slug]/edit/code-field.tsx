import { useLocale, useTranslations } from 'next-intl';
import { useTheme } from 'next-themes';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { LanguageId } from '@/judge/contract/language';
import type { Editing } from './draft';
import type { FileEditor } from './file-editor';

interface CodeFieldProps extends Editing<string> {
  label: string;
  language: LanguageId;
}

/** Monaco as a form control. It loads when the first one is shown. */
export function CodeField({ label, language, value, onChange }: CodeFieldProps): ReactNode {
  const t = useTranslations('editor');
  const locale = useLocale();
  const theme = useTheme().resolvedTheme === 'dark' ? 'dark' : 'light';
  const [element, attach] = useState<HTMLElement | null>(null);
  const [editor, setEditor] = useState<FileEditor | null>(null);
  const [failed, setFailed] = useState(false);
  const report = useEffectEvent(onChange);
  const create = useEffectEvent(
    (Editor: typeof FileEditor, target: HTMLElement) =>
      new Editor(target, label, value, (text) => report(text)),
  );

  useEffect(() => {
    if (!element) return;
    const closed = new AbortController();
    async function open(target: HTMLElement): Promise<void> {
      // Monaco reads its own messages as it loads.
      if (locale === 'ko') await import('monaco-editor/nls/lang/ko');
      const { FileEditor } = await import('./file-editor');
      closed.signal.throwIfAborted();
      const opened = create(FileEditor, target);
      closed.signal.addEventListener('abort', () => opened.dispose());
      setEditor(opened);
    }
    open(element).catch(() => closed.signal.aborted || setFailed(true));
    return () => closed.abort();
  }, [element, locale]);

  // A later effect could run after the next key, and put older text back.
  useLayoutEffect(() => editor?.show(value, language), [editor, value, language]);
  useEffect(() => editor?.setTheme(theme), [editor, theme]);

  return (
    <div className="relative h-72 resize-y overflow-hidden rounded-lg border">
      <div ref={attach} className="absolute inset-0 bottom-2 font-mono" />
      {!editor && (
        <div className="absolute inset-0 grid place-items-center p-4">
          {failed ? <Notice tone="bad">{t('failed')}</Notice> : <Waiting>{t('loading')}</Waiting>}
        </div>
      )}
    </div>
  );
}
