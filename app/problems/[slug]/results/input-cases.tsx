import { Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/app/_components/button';
import { InputField } from '@/app/_components/input-field';
import { MAX_RUN_INPUTS } from '@/lib/api/limits';
import type { ProblemDetail } from '@/lib/api/schemas';
import { CasePicker } from './case-picker';

interface InputCasesProps {
  problem: ProblemDetail;
  /** Null stands for the samples. */
  ownInputs: string[] | null;
  onChange: (inputs: string[] | null) => void;
}

/** The inputs that Run uses. */
export function InputCases({ problem, ownInputs, onChange }: InputCasesProps): ReactNode {
  const t = useTranslations('input');
  const [picked, setPicked] = useState(0);
  const samples = problem.samples.map(({ input }) => input.trimEnd());
  const inputs = ownInputs ?? (samples.length > 0 ? samples : ['']);
  const selected = Math.min(picked, inputs.length - 1);
  const input = inputs[selected];

  function add(): void {
    onChange([...inputs, input]);
    setPicked(inputs.length);
  }

  return (
    <div className="space-y-3 p-4">
      <CasePicker icons={inputs.map(() => null)} selected={selected} onSelect={setPicked}>
        <IconButton
          label={t('add')}
          icon={Plus}
          disabled={inputs.length >= MAX_RUN_INPUTS}
          onClick={add}
        />
        <span className="flex-1" />
        {ownInputs && (
          <Button variant="quiet" onClick={() => onChange(null)}>
            {t('reset')}
          </Button>
        )}
        <IconButton
          label={t('remove')}
          icon={Trash2}
          disabled={inputs.length === 1}
          onClick={() => onChange(inputs.toSpliced(selected, 1))}
        />
      </CasePicker>
      <InputField
        problem={problem}
        rows={Math.min(10, Math.max(4, input.split('\n', 10).length))}
        value={input}
        onChange={(text) => onChange(inputs.with(selected, text))}
      />
    </div>
  );
}
