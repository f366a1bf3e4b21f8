'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import type { ProblemDetail, TestSummary } from '@/lib/api/schemas';
import { DeleteDialog } from './delete-dialog';
import { Suggestions } from './suggestions';
import { TestDialog } from './test-dialog';
import { TestTable } from './test-table';

type OpenDialog = { kind: 'edit'; test?: TestSummary } | { kind: 'delete'; test: TestSummary };

export function TestManager({
  problem,
  tests,
}: {
  problem: ProblemDetail;
  tests: TestSummary[];
}): ReactNode {
  const t = useTranslations('admin.tests');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useTask();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [done, setDone] = useState<string | null>(null);
  const path = `/problems/${problem.slug}/tests`;
  const close = () => setDialog(null);

  function finish(what: 'saved' | 'deleted', { name }: TestSummary): void {
    close();
    setDone(t(what, { name }));
    router.refresh();
  }

  function toggleSample(test: TestSummary): void {
    setDone(null);
    perform(async () => {
      await api('PATCH', `${path}/${test.id}`, { body: { sample: !test.sample } });
      finish('saved', test);
    });
  }

  return (
    <div className="space-y-3">
      <Suggestions problem={problem} onAccepted={(test) => finish('saved', test)} />
      <div className="sticky top-0 z-10 flex min-h-13 items-center gap-3 bg-page py-2">
        <Button variant="primary" icon={Plus} onClick={() => setDialog({ kind: 'edit' })}>
          {t('add')}
        </Button>
        {error ? <Notice tone="bad">{error}</Notice> : done && <Notice tone="good">{done}</Notice>}
      </div>
      <TestTable
        tests={tests}
        busy={pending}
        onToggleSample={toggleSample}
        onEdit={(test) => setDialog({ kind: 'edit', test })}
        onDelete={(test) => setDialog({ kind: 'delete', test })}
      />
      {dialog?.kind === 'edit' && (
        <TestDialog
          problem={problem}
          path={path}
          test={dialog.test}
          onSaved={(test) => finish('saved', test)}
          onClose={close}
        />
      )}
      {dialog?.kind === 'delete' && (
        <DeleteDialog
          path={path}
          test={dialog.test}
          onDeleted={() => finish('deleted', dialog.test)}
          onClose={close}
        />
      )}
    </div>
  );
}
