'use client';

import { Download, RotateCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useLivePage } from '@/app/_client/use-live-page';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { LostConnection } from '@/app/_components/lost-connection';
import { LoadingBar } from '@/app/tracks/loading-progress';
import type { CourseStatus } from '@/lib/schemas';

export function CourseCard({ status }: { status: CourseStatus }): ReactNode {
  const t = useTranslations('admin.tracks.course');
  const common = useTranslations('common');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const { loaded, waiting, offered, skipped, failed } = status;
  const isLost = useLivePage(
    'GET /course/events',
    {},
    (event) => event.loaded !== loaded || event.waiting !== waiting,
  );
  const ask = (route: 'POST /course' | 'POST /course/retry') => () =>
    perform(async () => {
      await api(route, {});
      router.refresh();
    });
  return (
    <section aria-label={t('title')} className="card space-y-3 p-4 text-sm">
      <h2 className="text-lg font-bold">{t('title')}</h2>
      {isLost && <LostConnection />}
      {waiting > 0 ? <LoadingBar {...status} /> : <p>{t('has', { count: loaded })}</p>}
      {offered.problems + offered.tracks > 0 && (
        <>
          <p className="max-w-3xl text-muted">{t('offer', offered)}</p>
          <Button variant="primary" icon={Download} busy={pending} onClick={ask('POST /course')}>
            {t('add')}
          </Button>
        </>
      )}
      {failed.length > 0 && (
        <>
          <Notice tone="bad">
            <p className="font-medium">{t('failed', { count: failed.length })}</p>
            <ul className="mt-1 space-y-1">
              {failed.map(({ slug, cause }) => (
                <li key={slug}>
                  <code>{slug}</code>: <span lang="en">{cause}</span>
                </li>
              ))}
            </ul>
          </Notice>
          <Button icon={RotateCw} busy={pending} onClick={ask('POST /course/retry')}>
            {common('retry')}
          </Button>
        </>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
      {skipped.length > 0 && (
        <div className="space-y-1">
          <h3 className="caption">{t('skipped')}</h3>
          <ul className="list-disc space-y-1 pl-5 wrap-anywhere text-muted">
            {skipped.map(({ kind, slug, reason }) => (
              <li key={`${kind} ${slug}`}>{t(`reasons.${reason}`, { kind, slug })}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
