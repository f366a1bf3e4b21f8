import { BookLock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useEventStream } from '@/app/_client/use-event-stream';
import { useTask } from '@/app/_client/use-task';
import { SignInLink } from '@/app/_components/account-menu';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice, Waiting } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import type { EditorialAccess } from '@/lib/schemas';
import { Editorial, type EditorialProps } from './editorial';

interface EditorialTabProps extends EditorialProps {
  signedIn: boolean;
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

/** It asks the server each time it is shown, since a set can lock the editorial at any moment. */
export function EditorialTab({ signedIn, ...props }: EditorialTabProps): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const { pending, error, perform } = useTask();
  const path = `/problems/${props.problem.slug}/editorial`;
  const [heard, setHeard] = useState<EditorialAccess | null>(null);
  const isLost = useEventStream(
    `${path}/events`,
    (json) => {
      // An empty event ends the stream of someone whose sign-in has ended.
      const access = JSON.parse(json) as EditorialAccess | { editorial?: never };
      setHeard(access.editorial ? access : null);
    },
    () => setHeard(props.problem),
  );
  const access = heard ?? (isLost ? props.problem : null);

  if (!access) {
    return (
      <div className="mx-auto max-w-3xl p-5 sm:p-6">
        <Waiting>{t('common.loading')}</Waiting>
      </div>
    );
  }
  if (access.editorial === 'open') return <Editorial {...props} />;
  if (access.editorial === 'locked') return <Locked until={access.editorialUnlocksAt} />;
  const open = () =>
    perform(() => api('POST', path).then(() => setHeard({ ...access, editorial: 'open' })));
  return (
    <EmptyState icon={BookLock}>
      <p className="max-w-sm">{t(signedIn ? 'editorial.warning' : 'editorial.signedOut')}</p>
      {signedIn ? (
        <Button busy={pending} onClick={open}>
          {t('editorial.open')}
        </Button>
      ) : (
        <SignInLink />
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </EmptyState>
  );
}
