'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { GradeReport, SetReport } from '@/lib/schemas';
import { MarkList, marksOf } from './marks';
import { type OpenedGrade, openGrade, useOpenedGrade } from './opened-grade';
import { OverrideForm } from './override-form';
import { Report } from './report';
import { scoreText, SetWork } from './set-work';

interface GradeDialogProps {
  classId: number;
  mayOverride: boolean;
}

function OpenedDialog({
  classId,
  mayOverride,
  opened: { username, setId },
}: GradeDialogProps & { opened: OpenedGrade }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [revision, setRevision] = useState(0);
  const { reply, error } = useFetched(
    'GET /classes/{id}/grades/{username}',
    { params: { id: classId, username } },
    { revision },
  );
  // A form keeps what was typed when reading the grade again fails.
  const [report, setReport] = useState<GradeReport>();
  if (reply && reply !== report) setReport(reply);
  const set = report?.sets.find(({ id }) => id === setId);
  const reload = () => setRevision(revision + 1);

  function finish(): void {
    openGrade(null);
    router.refresh();
  }

  const drawOpener = ({ id }: SetReport) => (
    <Button onClick={() => openGrade({ username, setId: id })}>
      {t('classes.grades.override.open')}
    </Button>
  );
  return (
    <Dialog
      title={username}
      description={setId ? (set?.title ?? '') : t('classes.grades.work.allSets')}
      wide={!setId}
      onClose={() => openGrade(null)}
    >
      {error && (
        <Notice tone="bad" action={<Button onClick={reload}>{t('common.retry')}</Button>}>
          {error}
        </Notice>
      )}
      {!report && !error && <Waiting>{t('common.loading')}</Waiting>}
      {report && !setId && (
        <Report report={report} drawActions={mayOverride ? drawOpener : undefined} />
      )}
      {report && setId && !set && <Notice tone="info">{t('classes.grades.work.gone')}</Notice>}
      {set && (
        <>
          <div className="space-y-1">
            <p className="text-xl font-bold tabular-nums">{scoreText(set)}</p>
            <MarkList marks={marksOf(set)} />
          </div>
          <SetWork set={set} />
          {mayOverride && (
            <OverrideForm username={username} set={set} onStale={reload} onDone={finish} />
          )}
        </>
      )}
    </Dialog>
  );
}

/** Shows the grade that the address names, if any. */
export function GradeDialog(props: GradeDialogProps): ReactNode {
  const opened = useOpenedGrade();
  return opened && <OpenedDialog key={opened.username} {...props} opened={opened} />;
}
