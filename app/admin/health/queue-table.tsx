import { CircleCheck } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import type { HealthDetails } from '@/lib/schemas';
import { JobKind } from './job-kind';

function Duration({ ms }: { ms: number }): ReactNode {
  const power = ms < 120_000 ? 0 : ms < 7_200_000 ? 1 : 2;
  const unit = ['second', 'minute', 'hour'][power];
  return useFormatter().number(Math.floor(ms / 1000 / 60 ** power), { style: 'unit', unit });
}

export function QueueTable({ queue }: Pick<HealthDetails, 'queue'>): ReactNode {
  const t = useTranslations('admin.people.health');
  const format = useFormatter();
  return (
    <div className="card overflow-x-auto">
      {queue.length === 0 ? (
        <EmptyState icon={CircleCheck}>{t('queueEmpty')}</EmptyState>
      ) : (
        <table className="data-table tabular-nums max-sm:[&_:is(td,th)]:px-2 [&_tr>*+*]:text-right">
          <thead>
            <tr>
              <th className="w-full">{t('kind')}</th>
              <th>{t('running')}</th>
              <th>{t('waiting')}</th>
              <th>{t('oldestWait')}</th>
            </tr>
          </thead>
          <tbody>
            {queue.map(({ kind, running, waiting, oldestWaitMs }) => (
              <tr key={kind}>
                <th scope="row" className="font-medium">
                  <JobKind kind={kind} />
                </th>
                <td>{format.number(running)}</td>
                <td>{format.number(waiting)}</td>
                <td>{oldestWaitMs === null ? '–' : <Duration ms={oldestWaitMs} />}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
