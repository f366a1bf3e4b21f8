import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { CheckField, TextField } from '@/app/_components/fields';
import { GridEditor } from '@/app/_components/grid-editor/grid-editor';
import { InputField } from '@/app/_components/input-field';
import { blankInput } from '@/judge/contract/conform/blank';
import { structureOf } from '@/judge/contract/input/structure-of';
import { formatInput } from '@/judge/contract/input/text-form';
import type { NewTest, ProblemDetail } from '@/lib/schemas';
import { AnswerField } from './answer-field';
import { PreviewButton } from './preview-button';

interface SingleTestFormProps {
  problem: ProblemDetail;
  isDrawn: boolean;
  onDraw: () => void;
  onPreview: (test: NewTest) => void;
}

/** One test, pasted or drawn. */
export function SingleTestForm({
  problem,
  isDrawn,
  onDraw,
  onPreview,
}: SingleTestFormProps): ReactNode {
  const t = useTranslations('admin.tests');
  const { rules, mode, hasReference } = problem;
  const [pasted, setPasted] = useState('');
  const [drawn, setDrawn] = useState(() => blankInput(structureOf(rules)));
  const [expected, setExpected] = useState('');
  const [name, setName] = useState('');
  const [sample, setSample] = useState(false);

  function preview(): void {
    // A program's right output can be empty.
    const isGiven = expected.trim() !== '' || (!hasReference && mode === 'stdin');
    const input = isDrawn && drawn ? formatInput(drawn, rules) : pasted;
    onPreview({ input, expected: isGiven ? expected : null, name, sample });
  }

  return (
    <div className="space-y-4">
      {isDrawn && drawn ? (
        <GridEditor
          rules={rules}
          values={drawn}
          onChange={(values) => {
            setDrawn(values);
            onDraw();
          }}
        />
      ) : (
        <InputField problem={problem} rows={8} value={pasted} onChange={setPasted} />
      )}
      <AnswerField problem={problem} value={expected} onChange={setExpected} />
      <div className="grid items-end gap-x-4 gap-y-2 md:grid-cols-2">
        <TextField label={t('nameLabel')} value={name} onChange={setName} />
        <CheckField label={t('sampleLabel')} value={sample} onChange={setSample} />
      </div>
      <PreviewButton onClick={preview} />
    </div>
  );
}
