import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useFetched } from '@/app/_client/use-fetched';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice, Waiting } from '@/app/_components/feedback';
import { TextField } from '@/app/_components/fields';
import { InputEditor } from '@/app/_components/grid-editor/input-editor';
import type { ProblemDetail, TestBatch, TestDetail, TestSummary } from '@/lib/api/schemas';
import { AnswerField } from './answer-field';
import { BatchPreview } from './batch-preview';
import { TestPicture } from './test-picture';

interface EditDialogProps {
  problem: ProblemDetail;
  test: TestSummary;
  onSaved: (test: TestSummary, failures: number | null) => void;
  onClose: () => void;
}

function EditForm({
  problem,
  test,
  onSaved,
  onClose,
}: EditDialogProps & { test: TestDetail }): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const { pending, error, perform } = useTask();
  const [name, setName] = useState(test.name);
  const [data, setData] = useState<{ input: string; expected: string } | null>(null);
  const [batch, setBatch] = useState<TestBatch | null>(null);
  const path = `/problems/${problem.slug}/tests`;
  // The start of a test that was cut short must never be saved as the whole of it.
  const shown = {
    input: test.isCut ? '' : test.input,
    expected: test.isCut || problem.hasReference ? '' : test.expected,
  };
  const input = data && data.input !== shown.input ? data.input : undefined;
  const hasAnswer =
    data && (data.expected !== shown.expected || (input !== undefined && !problem.hasReference));
  const change = { name, input, expected: hasAnswer ? data.expected : undefined };

  async function save(failures: number | null): Promise<void> {
    onSaved(await api('PATCH', `${path}/${test.id}`, { body: change }), failures);
  }

  async function preview(): Promise<void> {
    const body = { input, expected: change.expected, name: name === test.name ? '' : name };
    const staged = await api<TestBatch>('POST', `${path}/batches`, { body });
    setBatch({ ...staged, tests: staged.tests.map((each) => ({ ...each, name })) });
  }

  if (batch)
    return (
      <BatchPreview problem={problem} batch={batch} onSave={save} onBack={() => setBatch(null)} />
    );
  return (
    <div className="space-y-4">
      <TextField label={t('admin.tests.name')} value={name} onChange={setName} />
      {data ? (
        <>
          <InputEditor
            problem={problem}
            value={data.input}
            onChange={(text) => setData({ ...data, input: text })}
          />
          <AnswerField
            problem={problem}
            value={data.expected}
            onChange={(expected) => setData({ ...data, expected })}
          />
        </>
      ) : (
        <TestPicture problem={problem} test={test} />
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex flex-wrap justify-end gap-2">
        {!data && (
          <Button icon={Pencil} className="mr-auto" onClick={() => setData(shown)}>
            {t(test.isCut ? 'admin.tests.replaceData' : 'admin.tests.changeData')}
          </Button>
        )}
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button
          variant="primary"
          busy={pending}
          onClick={() => perform(input === undefined ? () => save(hasAnswer ? null : 0) : preview)}
        >
          {t(input === undefined ? 'common.save' : 'admin.tests.preview')}
        </Button>
      </div>
    </div>
  );
}

/** Shows a test, and renames or changes it. A new input is previewed like a new test. */
export function EditDialog(props: EditDialogProps): ReactNode {
  const t = useTranslations();
  const { problem, test, onClose } = props;
  const { reply, error } = useFetched<TestDetail>(
    `/problems/${problem.slug}/tests/${test.id}?cut=true`,
  );
  return (
    <Dialog
      wide
      title={t('admin.tests.edit', { name: test.name })}
      description={t('admin.tests.editLead')}
      onClose={onClose}
    >
      {error && <Notice tone="bad">{error}</Notice>}
      {reply ? (
        <EditForm {...props} test={reply} />
      ) : (
        !error && <Waiting>{t('common.loading')}</Waiting>
      )}
    </Dialog>
  );
}
