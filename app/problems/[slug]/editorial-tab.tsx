import { BookLock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useEventStream } from '@/app/_client/use-event-stream';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice, Waiting } from '@/app/_components/feedback';
import { SignInLink } from '@/app/_components/header/account-menu';
import { LocalTime } from '@/app/_components/local-time';
import type { EditorialAccess } from '@/lib/schemas';
import { ClosedHelp } from './closed-help';
import { Editorial, type EditorialProps } from './editorial';

interface EditorialTabProps extends EditorialProps {
  signedIn: boolean;
  /** Null if the problem has no clues. */
  onClues: (() => void) | null;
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
export function EditorialTab({ signedIn, onClues, ...props }: EditorialTabProps): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const { pending, error, perform } = useAction();
  const params = { slug: props.problem.slug };
  const [heard, setHeard] = useState<EditorialAccess | null>(null);
  const isLost = useEventStream(
    'GET /problems/{slug}/editorial/events',
    { params },
    // An empty event ends the stream of someone whose sign-in has ended.
    (event) => setHeard(event.editorial ? event : null),
    () => setHeard(props.problem),
  );
  const access = heard ?? (isLost ? props.problem : null);
  const { solutions } = props.problem.withheld;

  if (solutions?.awaitsRelease) {
    return (
      <EmptyState icon={BookLock}>
        <p className="max-w-sm">
          <ClosedHelp what="solutions" closure={solutions} />
        </p>
      </EmptyState>
    );
  }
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
    perform(async () => {
      await api('POST /problems/{slug}/editorial', { params });
      setHeard({ ...access, editorial: 'open' });
    });
  return (
    <EmptyState icon={BookLock}>
      <p className="max-w-sm">{t(signedIn ? 'editorial.warning' : 'editorial.signedOut')}</p>
      {signedIn ? (
        <div className="flex flex-wrap justify-center gap-2">
          {onClues && (
            <Button variant="primary" onClick={onClues}>
              {t('clues.instead')}
            </Button>
          )}
          <Button busy={pending} onClick={open}>
            {t('editorial.open')}
          </Button>
        </div>
      ) : (
        <SignInLink />
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </EmptyState>
  );
}
