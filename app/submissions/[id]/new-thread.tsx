import { useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { Composer } from '@/app/_components/comments/composer';
import { SelectField, TextField } from '@/app/_components/fields';
import type { Discussion } from '@/lib/schemas';
import { readLineRange } from './line-range';

interface NewThreadProps {
  submissionId: number;
  draftKey: string;
  kind: NonNullable<Discussion['canStart']>;
  classes: Discussion['classes'];
  lineCount: number;
  range: string;
  onRange: (range: string | null) => void;
  fieldRef: Ref<HTMLTextAreaElement>;
}

export function NewThread({
  submissionId,
  draftKey,
  kind,
  classes,
  lineCount,
  range,
  onRange,
  fieldRef,
}: NewThreadProps): ReactNode {
  const t = useTranslations('feedback');
  const api = useApi();
  const [chosen, setChosen] = useState('');
  const names = new Map(classes.map(({ id, name }) => [`${id}`, name]));
  const classId = (classes.find(({ id }) => `${id}` === chosen) ?? classes.at(0))?.id;

  async function send(text: string, options: { headers: Record<string, string> }): Promise<void> {
    const lines = readLineRange(range, lineCount);
    if (lines === undefined) throw new Error(t('badLines', { count: lineCount }));
    const params = { id: submissionId };
    await api(
      'POST /submissions/{id}/threads',
      { params, body: { text, lines, classId } },
      options,
    );
    onRange(null);
  }

  return (
    <section id="new-thread" aria-label={t(`${kind}Form.title`)} className="card space-y-3 p-3">
      <header>
        <h3 className="text-sm font-bold">{t(`${kind}Form.title`)}</h3>
        <p className="text-xs text-muted">{t(`${kind}Form.lead`)}</p>
      </header>
      <div className="flex flex-wrap gap-3">
        <TextField
          label={t('linesField')}
          placeholder={t('whole')}
          className="w-44"
          value={range}
          onChange={onRange}
        />
        {classes.length > 1 && (
          <SelectField
            label={t('class')}
            value={`${classId}`}
            options={[...names.keys()]}
            nameOf={(id) => names.get(id) ?? id}
            onChange={setChosen}
          />
        )}
      </div>
      <Composer
        {...{ draftKey, fieldRef }}
        label={t(`${kind}Form.label`)}
        action={t(`${kind}Form.send`)}
        onSend={send}
      />
    </section>
  );
}
