import { BookLock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { SignInLink } from '@/app/_components/account-menu';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { lazyPart } from '@/app/_components/lazy-part';
import { LocalTime } from '@/app/_components/local-time';
import type { EditorialProps } from './editorial';

// It brings Markdown and KaTeX with it.
const Editorial = lazyPart(async () => (await import('./editorial')).Editorial);

interface EditorialTabProps extends EditorialProps {
  signedIn: boolean;
  isOpen: boolean;
  onOpened: () => void;
}

function Locked({ until }: { until: string | null }): ReactNode {
  const t = useTranslations('boards.lock');
  return (
    <EmptyState icon={BookLock}>
      <p className="max-w-sm">
        {until ? t.rich('untilDue', { time: () => <LocalTime iso={until} /> }) : t('untilSolved')}
      </p>
    </EmptyState>
  );
}

export function EditorialTab({
  signedIn,
  isOpen,
  onOpened,
  ...props
}: EditorialTabProps): ReactNode {
  const t = useTranslations('editorial');
  const api = useApi();
  const { pending, error, perform } = useTask();
  if (isOpen) return <Editorial {...props} />;
  if (props.problem.editorial === 'locked')
    return <Locked until={props.problem.editorialUnlocksAt} />;
  const open = () =>
    perform(() => api('POST', `/problems/${props.problem.slug}/editorial`).then(onOpened));
  return (
    <EmptyState icon={BookLock}>
      <p className="max-w-sm">{t(signedIn ? 'warning' : 'signedOut')}</p>
      {signedIn ? (
        <Button busy={pending} onClick={open}>
          {t('open')}
        </Button>
      ) : (
        <SignInLink />
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </EmptyState>
  );
}
