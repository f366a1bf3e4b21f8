'use client';

import { Check, CircleCheck, Undo2, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice, Waiting } from '@/app/_components/feedback';
import { Section } from '@/app/_components/page';
import type { InferredProperty, PropertyDecision } from '@/lib/schemas';

type Decision = PropertyDecision['decision'];

interface RowProps {
  property: InferredProperty;
  disabled: boolean;
  onDecide: (decision: Decision) => void;
}

function PropertyRow({ property, disabled, onDecide }: RowProps): ReactNode {
  const t = useTranslations('admin.questions');
  const { description, canDeclare, decision } = property;
  const state = decision === 'open' && !canDeclare ? 'unsayable' : decision;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-medium wrap-anywhere">{description}</p>
        <p className="text-sm text-muted">{t(`states.${state}`)}</p>
      </div>
      <div className="flex gap-2">
        {decision === 'open' ? (
          <>
            <Button
              icon={Check}
              disabled={disabled}
              onClick={() => onDecide(canDeclare ? 'declared' : 'kept')}
            >
              {t(canDeclare ? 'declare' : 'keep')}
            </Button>
            <Button
              variant="quiet"
              icon={X}
              disabled={disabled}
              onClick={() => onDecide('dismissed')}
            >
              {t('dismiss')}
            </Button>
          </>
        ) : (
          <Button variant="quiet" icon={Undo2} disabled={disabled} onClick={() => onDecide('open')}>
            {t('undo')}
          </Button>
        )}
      </div>
    </li>
  );
}

/** What every test has and the spec does not state. */
export function Properties({ slug }: { slug: string }): ReactNode {
  const t = useTranslations('admin.questions');
  const api = useApi();
  const deciding = useAction();
  const [declared, setDeclared] = useState<string | null>(null);
  /** The list on which the last decision was made. It is out of date until the next one comes. */
  const [decidedOn, setDecidedOn] = useState<unknown>();
  const { reply, error: unread } = useFetched(
    'GET /problems/{slug}/properties',
    { params: { slug } },
    { revision: decidedOn },
  );
  const isBusy = deciding.pending || (!unread && reply === decidedOn);
  const error = deciding.error ?? unread;

  function decide({ id, description }: InferredProperty, decision: Decision): void {
    const body = { id, decision, revision: reply?.revision };
    setDeclared(null);
    deciding.perform(() =>
      api('POST /problems/{slug}/properties/decisions', { params: { slug }, body })
        .then(() => setDeclared(decision === 'declared' ? description : null))
        .finally(() => setDecidedOn(reply)),
    );
  }

  return (
    <Section title={t('propertiesTitle')} lead={t('propertiesLead')}>
      {error && <Notice tone="bad">{error}</Notice>}
      {declared && <Notice tone="good">{t('declared', { description: declared })}</Notice>}
      {reply && (
        <div className="card">
          {reply.items.length === 0 && (
            <EmptyState icon={CircleCheck}>{t('noProperties')}</EmptyState>
          )}
          <ul aria-label={t('propertiesTitle')} className="divide-y">
            {reply.items.map((property) => (
              <PropertyRow
                key={property.id}
                property={property}
                disabled={isBusy}
                onDecide={(decision) => decide(property, decision)}
              />
            ))}
          </ul>
        </div>
      )}
      {isBusy && <Waiting>{t('reading')}</Waiting>}
    </Section>
  );
}
