import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { CheckField, Faults, readNumber, TextField } from '@/app/_components/fields';
import type { SetReport } from '@/lib/schemas';

interface OverrideFormProps {
  username: string;
  /** As it is on show, which is what a save replaces. */
  set: SetReport;
  /** Another teacher's edit came first. */
  onStale: () => void;
  onDone: () => void;
}

export function OverrideForm({ username, set, onStale, onDone }: OverrideFormProps): ReactNode {
  const t = useTranslations('classes.grades.override');
  const common = useTranslations('common');
  const api = useApi();
  const { pending, error, perform } = useAction();
  const [typedScore, setTypedScore] = useState(`${set.score}`);
  const [isExcused, setIsExcused] = useState(set.marks.includes('excused'));
  const [reason, setReason] = useState(set.override?.reason ?? '');
  const [hasTried, setHasTried] = useState(false);
  const params = { id: set.id, username };
  const revision = set.override?.revision ?? 0;
  const maxScore = set.maxScore ?? 0;
  const score = isExcused ? null : (readNumber(typedScore) ?? NaN);

  const faults = new Map<string, string>();
  if (score !== null && !(score >= 0 && score <= maxScore))
    faults.set('score', t('scoreRange', { maxScore }));
  if (reason.trim() === '') faults.set('reason', t('reasonMissing'));

  function change(send: () => Promise<unknown>): void {
    perform(() =>
      send().then(onDone, (failure: unknown) => {
        if (isRefused(failure, 'overrideChanged') || isRefused(failure, 'overrideRemoved'))
          onStale();
        throw failure;
      }),
    );
  }
  function save(): void {
    setHasTried(true);
    if (faults.size > 0) return;
    change(() =>
      api('PUT /sets/{id}/overrides/{username}', { params, body: { score, reason, revision } }),
    );
  }
  const remove = () =>
    change(() => api('DELETE /sets/{id}/overrides/{username}', { params, query: { revision } }));

  return (
    <form
      aria-label={t('open')}
      className="space-y-3 border-t pt-4"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <h3 className="text-sm font-semibold">{t('open')}</h3>
      <Faults value={hasTried ? faults : new Map<string, string>()}>
        <CheckField label={t('excuse')} value={isExcused} onChange={setIsExcused} />
        {!isExcused && (
          <TextField
            label={t('score', { maxScore })}
            path="score"
            value={typedScore}
            onChange={setTypedScore}
          />
        )}
        <TextField
          label={t('reason')}
          hint={t('reasonHint')}
          path="reason"
          value={reason}
          onChange={setReason}
        />
      </Faults>
      {error && <Notice tone="bad">{error}</Notice>}
      <div className="flex flex-wrap justify-end gap-2">
        {set.override && (
          <Button disabled={pending} onClick={remove}>
            {t('remove')}
          </Button>
        )}
        <Button type="submit" variant="primary" busy={pending}>
          {common('save')}
        </Button>
      </div>
    </form>
  );
}
