import { CircleCheck, CircleOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import type { HealthDetails } from '@/lib/schemas';

interface WorkerListProps extends Pick<HealthDetails, 'workers'> {
  known: { id: string; name: string }[];
}

export function WorkerList({ workers, known }: WorkerListProps): ReactNode {
  const t = useTranslations('admin.people.health');
  if (workers.length === 0) return <Notice tone="bad">{t('noWorker')}</Notice>;
  return workers.map(({ sandbox, slots, languages }, index) => (
    <div key={index} className="card text-sm">
      <h3 className="px-4 py-3 font-semibold">
        {t('worker', { number: index + 1, sandbox, slots })}
      </h3>
      {slots === 0 && <p className="px-4 pb-3 text-warn">{t('noSlots')}</p>}
      <ul>
        {languages.map((status) => (
          <li key={status.id} className="flex gap-2 border-t px-4 py-2">
            {status.available ? (
              <CircleCheck className="mt-0.5 size-4 shrink-0 text-good" />
            ) : (
              <CircleOff className="mt-0.5 size-4 shrink-0 text-warn" />
            )}
            <span className="w-24 shrink-0 font-medium">
              {known.find(({ id }) => id === status.id)?.name ?? status.id}
            </span>
            <span className="min-w-0 wrap-anywhere text-muted">
              {status.available ? status.version : t('off', { reason: status.reason })}
              {!status.available && status.detail && <code className="block">{status.detail}</code>}
              {!status.available && <span className="block text-ink">{status.fix}</span>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  ));
}
