import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { IconButton } from '@/app/_components/button';
import type { LanguageId } from '@/judge/contract/language';
import { MAX_SOURCE_KB } from '@/lib/api/limits';
import type { Draft, ProblemDetail } from '@/lib/api/schemas';
import { languageOfFile } from '@/lib/files/language-of-file';
import { readSourceFile } from '@/lib/files/source-file';

interface OpenFileButtonProps {
  languages: ProblemDetail['languages'];
  /** The language of a file whose extension names none. */
  current: LanguageId;
  disabled: boolean;
  onOpened: (draft: Draft) => void;
  onRefused: (message: string) => void;
}

export function OpenFileButton({
  languages,
  current,
  disabled,
  onOpened,
  onRefused,
}: OpenFileButtonProps): ReactNode {
  const t = useTranslations();
  const chooser = useRef<HTMLInputElement>(null);

  async function open({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.item(0);
    // Or choosing the same file again, after editing it, would not count as a change.
    target.value = '';
    if (!file) return;

    const params = { name: file.name, limitKb: MAX_SOURCE_KB };
    const language = languageOfFile(file.name) ?? current;
    if (!languages.some(({ id, available }) => id === language && available)) {
      return onRefused(t('file.languageUnavailable', params));
    }
    const read = await readSourceFile(file);
    if ('refusal' in read) onRefused(t(`file.${read.refusal}`, params));
    else onOpened({ language, source: read.source });
  }

  return (
    <>
      <input ref={chooser} type="file" hidden onChange={(event) => void open(event)} />
      <IconButton
        label={t('editor.open')}
        icon={FolderOpen}
        disabled={disabled}
        onClick={() => chooser.current?.click()}
      />
    </>
  );
}
