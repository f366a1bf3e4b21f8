import { Check, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { Section } from '@/app/_components/page';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { PreferredViewToggle } from '@/app/_components/pictures/view-toggle';
import type { ProblemDetail, TestDetail } from '@/lib/schemas';

/** The later ones come up as these are settled. */
const SHOWN_AT_ONCE = 6;

interface SuggestionsProps {
  problem: ProblemDetail;
  onAccepted: (test: TestDetail) => void;
}

/** Inputs that break code which passes every test. Nothing while there are none. */
export function Suggestions({ problem, onAccepted }: SuggestionsProps): ReactNode {
  const t = useTranslations('admin.suggestions');
  const api = useApi();
  const settling = useAction();
  const [settled, setSettled] = useState<number[]>([]);
  const { slug } = problem;
  const list = useFetched(
    'GET /problems/{slug}/suggestions',
    { params: { slug }, query: { limit: SHOWN_AT_ONCE } },
    { revision: settled },
  );
  const open = list.reply?.items.filter(({ id }) => !settled.includes(id)) ?? [];
  const error = settling.error ?? list.error;

  async function accept(id: number): Promise<void> {
    try {
      onAccepted(await api('POST /problems/{slug}/suggestions/{id}', { params: { slug, id } }));
    } catch (failure) {
      // Another admin has added it meanwhile.
      if (!isRefused(failure, 'duplicateTest')) throw failure;
    }
  }

  function dismiss(id: number): Promise<void> {
    return api('DELETE /problems/{slug}/suggestions/{id}', { params: { slug, id } });
  }

  function settle(id: number, action: typeof accept): void {
    settling.perform(() => action(id).then(() => setSettled([...settled, id])));
  }

  if (open.length === 0 && !error) return null;
  return (
    <Section title={t('title')} lead={t('lead')}>
      {error && <Notice tone="bad">{error}</Notice>}
      <ul aria-label={t('title')} className="grid gap-3 sm:grid-cols-2">
        {open.map(({ id, input, username, catches, createdAt }) => (
          <li key={id} className="card flex min-w-0 flex-col gap-3 p-4">
            <div className="flex items-center justify-between gap-2 text-sm text-muted">
              <span className="min-w-0">
                {username && `${username} · `}
                <LocalTime iso={createdAt} />
              </span>
              <PreferredViewToggle />
            </div>
            {catches && <p className="text-sm wrap-anywhere">{t('catches', { name: catches })}</p>}
            <CasePicture rules={problem.rules} input={input} />
            <div className="mt-auto flex gap-2">
              <Button icon={Check} disabled={settling.pending} onClick={() => settle(id, accept)}>
                {t('accept')}
              </Button>
              <Button
                variant="quiet"
                icon={X}
                disabled={settling.pending}
                onClick={() => settle(id, dismiss)}
              >
                {t('dismiss')}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
