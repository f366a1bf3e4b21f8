import { Check, CloudOff, HardDrive, LoaderCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { SignInLink } from '@/app/_components/header/account-menu';
import type { SaveState } from './saver';

const ICONS = { saving: LoaderCircle, saved: Check, savedHere: HardDrive, notSaved: CloudOff };
const LABELS: Record<SaveState['kind'], keyof typeof ICONS> = {
  saving: 'saving',
  saved: 'saved',
  savedHere: 'savedHere',
  offline: 'savedHere',
  signedOut: 'savedHere',
  refused: 'savedHere',
  unsaved: 'notSaved',
};

/** Where the latest edit is, in a word or two. */
export function SaveStatus({ state }: { state: SaveState | null }): ReactNode {
  const t = useTranslations('saving.labels');
  if (!state) return null;
  const label = LABELS[state.kind];
  const Icon = ICONS[label];
  return (
    <span className="flex min-w-0 items-center gap-1 text-xs text-muted">
      <Icon className="size-3.5 shrink-0" />
      <span className="truncate">{t(label)}</span>
    </span>
  );
}

interface SaveWarningsProps {
  code: SaveState | null;
  inputs: SaveState | null;
  /** Something else on the page has lost its connection. */
  isLost: boolean;
}

/** Why edits are not reaching the server. */
export function SaveWarnings({ code, inputs, isLost }: SaveWarningsProps): ReactNode {
  const t = useTranslations('saving');
  const isEither = (kind: SaveState['kind']) => code?.kind === kind || inputs?.kind === kind;
  const warnings = [
    code?.kind === 'unsaved' && t('code.unsaved'),
    code?.kind === 'refused' && t('code.refused', code),
    inputs?.kind === 'unsaved' && t('inputs.unsaved'),
    inputs?.kind === 'refused' && t('inputs.refused', inputs),
    (isLost || isEither('offline')) && t('offline'),
  ].filter((warning) => warning !== false);
  return (
    <div className="shrink-0 space-y-1.5 empty:hidden">
      {warnings.map((warning) => (
        <Notice key={warning} tone="bad">
          {warning}
        </Notice>
      ))}
      {isEither('signedOut') && (
        <Notice tone="bad" action={<SignInLink />}>
          {t('signedOut')}
        </Notice>
      )}
    </div>
  );
}
