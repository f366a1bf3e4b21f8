import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { FaultText, TextField } from '@/app/_components/fields';
import { referenceIn } from '@/judge/contract/reference';
import type { Editing } from '../draft';

interface NameFieldProps extends Editing<string> {
  label: string;
  path?: string;
  taken: string[];
}

/** A name that others refer to. They could not follow it back from a bad or a taken one, so those are refused. */
export function NameField({ value, onChange, taken, ...field }: NameFieldProps): ReactNode {
  const remark = useTranslations('remarks');
  const [refusal, setRefusal] = useState<string>();

  function rename(name: string): void {
    setRefusal(undefined);
    if (name === value) return;
    if (referenceIn(name)?.name !== name) setRefusal(remark('issue.identifier'));
    else if (taken.includes(name)) setRefusal(remark('field.declaredTwice', { name }));
    else onChange(name);
  }

  return (
    <div className="min-w-0 space-y-1 max-sm:col-span-2">
      <TextField {...field} onceDone value={value} onChange={(typed) => rename(typed.trim())} />
      <FaultText>{refusal}</FaultText>
    </div>
  );
}
