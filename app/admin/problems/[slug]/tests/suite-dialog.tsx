import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import type { FollowedTask } from '@/app/_client/use-followed-task';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { TaskStatus } from '@/app/admin/task-status';
import type { AddedTests, ProblemDetail, Suite } from '@/lib/schemas';
import { BatchPreview } from './batch-preview';

const MOST_NAMED = 6;

type Suspects = Suite['suspects'];

function namesOf(suspects: Suspects): string {
  const names = suspects.slice(0, MOST_NAMED).map(({ name }) => `“${name}”`);
  return names.join(', ') + (suspects.length > MOST_NAMED ? ', …' : '');
}

function Coverage({ suite: { tests, tried, suspects } }: { suite: Suite }): ReactNode {
  const t = useTranslations('admin.suite');
  const survivors = suspects.filter(({ isCaught }) => !isCaught);
  const wrong = survivors.filter(({ isMutant }) => !isMutant);
  const total = suspects.length;
  const lines = [
    t('kept', { count: tests.length, tried }),
    total > 0 ? t('caught', { total, count: total - survivors.length }) : t('noSuspects'),
    wrong.length > 0 && t('wrongSurvive', { names: namesOf(wrong) }),
    survivors.length > wrong.length &&
      t('mutantsSurvive', { count: survivors.length - wrong.length }),
  ];
  return (
    <Notice tone={wrong.length > 0 ? 'bad' : 'good'}>{lines.filter(Boolean).join(' ')}</Notice>
  );
}

interface SuiteDialogProps {
  problem: ProblemDetail;
  /** It goes on without the dialog. */
  writing: FollowedTask<Suite>;
  onSaved: (added: AddedTests, failures: number | null) => void;
  onClose: () => void;
}

export function SuiteDialog({ problem, writing, onSaved, onClose }: SuiteDialogProps): ReactNode {
  const t = useTranslations('admin.suite');
  const api = useApi();
  const suite = writing.result;

  async function save({ id }: Suite, failures: number | null): Promise<void> {
    const added = await api('POST /problems/{slug}/tests/batches/{id}', {
      params: { slug: problem.slug, id },
    });
    writing.dismiss();
    onSaved(added, failures);
  }

  function drop(): void {
    writing.dismiss();
    onClose();
  }

  function catchesOf(id: string): string | undefined {
    const caught = suite?.suspects.filter(({ caughtBy }) => caughtBy.includes(id)) ?? [];
    return caught.length > 0
      ? t('catches', { count: caught.length, names: namesOf(caught) })
      : undefined;
  }

  return (
    <Dialog
      wide
      title={t('title')}
      description={t('lead')}
      unsaved={false}
      onClose={writing.task?.refusal ? drop : onClose}
    >
      <TaskStatus of={writing} />
      {suite && suite.tests.length > 0 && <Coverage suite={suite} />}
      {suite && (
        <BatchPreview
          key={suite.id}
          problem={problem}
          batch={suite}
          noteOn={catchesOf}
          onSave={(failures) => save(suite, failures)}
          onBack={drop}
        />
      )}
    </Dialog>
  );
}
