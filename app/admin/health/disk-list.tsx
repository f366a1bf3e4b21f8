import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ByteSize } from '@/app/_components/byte-size';
import type { HealthDetails } from '@/lib/schemas';

export function DiskList({ disks }: Pick<HealthDetails, 'disks'>): ReactNode {
  const t = useTranslations('admin.people.health.disks');
  return (
    <ul className="card divide-y text-sm">
      {disks.map(({ holds, freeBytes, totalBytes, state }) => (
        <li key={holds} className="flex gap-2 px-4 py-2">
          {state === 'ok' ? (
            <CircleCheck className="mt-0.5 size-4 shrink-0 text-good" />
          ) : (
            <TriangleAlert
              className={`mt-0.5 size-4 shrink-0 ${state === 'full' ? 'text-bad' : 'text-warn'}`}
            />
          )}
          <span className="w-24 shrink-0 font-medium">{t(holds)}</span>
          <span className="min-w-0 text-muted">
            {t.rich('room', {
              free: () => <ByteSize bytes={freeBytes} />,
              total: () => <ByteSize bytes={totalBytes} />,
            })}
            {state !== 'ok' && <span className="block text-ink">{t(state)}</span>}
          </span>
        </li>
      ))}
    </ul>
  );
}
