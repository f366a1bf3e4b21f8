'use client';

import { Download, Plus, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { acceptsFiles } from '@/app/_client/file-drop';
import { useTask } from '@/app/_client/use-task';
import { Button, buttonClass } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import type { ProblemDetail, TestSummary } from '@/lib/api/schemas';
import type { GenerationOptions } from '@/lib/tests/generation-options';
import { AddDialog } from './add-dialog';
import { EditDialog } from './edit-dialog';
import { Suggestions } from './suggestions';
import { TestTable } from './test-table';
import { useTestOrder } from './use-test-order';

type OpenDialog = { kind: 'add'; dropped?: File[] } | { kind: 'edit'; test: TestSummary };

interface Saved {
  tests: TestSummary[];
  /** How many accepted solutions fail them, or null if that is not known. */
  failures: number | null;
  warnings?: string[];
}

interface TestManagerProps {
  problem: ProblemDetail;
  tests: TestSummary[];
  generation: GenerationOptions;
}

function SavedNotice({ problem, saved }: { problem: ProblemDetail; saved: Saved }): ReactNode {
  const t = useTranslations('admin.tests');
  const { tests, failures, warnings = [] } = saved;
  const linkTo = (part: string) =>
    function PartLink(text: ReactNode) {
      return (
        <Link href={`/admin/problems/${problem.slug}/${part}`} className="link">
          {text}
        </Link>
      );
    };
  return (
    <Notice tone="good">
      {t('saved', { count: tests.length, name: tests.at(0)?.name ?? '' })}{' '}
      {failures !== null &&
        failures > 0 &&
        t.rich('rejudge', { failures, link: linkTo('rejudge') })}
      {failures === null &&
        problem.accepted > 0 &&
        t.rich('mayRejudge', { link: linkTo('rejudge') })}
      {problem.state === 'draft' && !failures && t.rich('publishNext', { link: linkTo('edit') })}
      {warnings.map((warning) => `\n${warning}`)}
    </Notice>
  );
}

export function TestManager({ problem, tests, generation }: TestManagerProps): ReactNode {
  const t = useTranslations('admin.tests');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useTask();
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const [saved, setSaved] = useState<Saved | null>(null);
  const [deleted, setDeleted] = useState<TestSummary[]>([]);
  const path = `/problems/${problem.slug}/tests`;
  const order = useTestOrder(path, tests, (detail) =>
    perform(() => Promise.reject(new Error(detail))),
  );
  const lastDeleted = deleted.at(-1);
  const close = () => setDialog(null);

  function finish(outcome: Saved | null): void {
    close();
    setSaved(outcome);
    router.refresh();
  }

  function toggleSample(test: TestSummary): void {
    perform(async () => {
      await api('PATCH', `${path}/${test.id}`, { body: { sample: !test.sample } });
      finish({ tests: [test], failures: 0 });
    });
  }

  function remove(test: TestSummary): void {
    perform(async () => {
      await api('DELETE', `${path}/${test.id}`);
      setDeleted([...deleted, test]);
      finish(null);
    });
  }

  function restore(test: TestSummary): void {
    perform(async () => {
      await api('POST', `${path}/${test.id}/restore`);
      setDeleted(deleted.filter((other) => other !== test));
      finish(null);
    });
  }

  return (
    <div
      className="space-y-3"
      {...acceptsFiles((dropped) => dialog ?? setDialog({ kind: 'add', dropped }))}
    >
      <Suggestions
        problem={problem}
        onAccepted={(test) => finish({ tests: [test], failures: null })}
      />
      <div className="sticky top-0 z-10 space-y-2 bg-page py-2">
        <div className="flex flex-wrap gap-2">
          <Button variant="primary" icon={Plus} onClick={() => setDialog({ kind: 'add' })}>
            {t('add')}
          </Button>
          {tests.length > 0 && (
            <a href={`/api/v1${path}/download`} download className={buttonClass('plain')}>
              <Download className="size-4" />
              {t('download')}
            </a>
          )}
        </div>
        {error ? (
          <Notice tone="bad">{error}</Notice>
        ) : (
          saved && <SavedNotice problem={problem} saved={saved} />
        )}
        {lastDeleted && (
          <Notice
            tone="info"
            action={
              <Button icon={Undo2} disabled={pending} onClick={() => restore(lastDeleted)}>
                {t('undo')}
              </Button>
            }
          >
            {t('deleted', { name: lastDeleted.name })}
          </Notice>
        )}
      </div>
      <TestTable
        {...order}
        busy={pending}
        onToggleSample={toggleSample}
        onEdit={(test) => setDialog({ kind: 'edit', test })}
        onDelete={remove}
      />
      {dialog?.kind === 'add' && (
        <AddDialog
          problem={problem}
          generation={generation}
          dropped={dialog.dropped}
          onSaved={({ items, warnings }, failures) => finish({ tests: items, failures, warnings })}
          onClose={close}
        />
      )}
      {dialog?.kind === 'edit' && (
        <EditDialog
          problem={problem}
          test={dialog.test}
          onSaved={(test, failures) => finish({ tests: [test], failures })}
          onClose={close}
        />
      )}
    </div>
  );
}
