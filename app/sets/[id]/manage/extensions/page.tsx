import { CalendarClock } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { LivePage } from '@/app/_components/live-page';
import { LocalTime } from '@/app/_components/local-time';
import { getSetVisit, type SetPageProps, titledInSet } from '@/app/_server/set-visit';
import { listExtensions, listNamesToOffer } from '@/lib/sets/extensions';
import { ExtensionButtons, GiveExtensionButton } from './extension-buttons';

export const generateMetadata = titledInSet('extensions');

export default async function ExtensionsPage({ params }: SetPageProps): Promise<ReactNode> {
  const { id } = await params;
  const path = `/sets/${id}/manage/extensions`;
  const { services, set, stored } = await getSetVisit(path, id, 'assistClass');
  const t = await getTranslations('admin.sets');
  const extensions = await listExtensions(services.db, stored);
  const target = { id: set.id, kind: set.kind };
  return (
    <>
      <LivePage route="GET /sets/{id}/progress/events" params={{ id }} />
      <p className="max-w-3xl text-sm text-muted">
        {t(set.dueAt ? 'extensions.lead' : 'extensions.neverDue')}
      </p>
      {set.dueAt && !set.isArchived && (
        <GiveExtensionButton
          set={target}
          learners={await listNamesToOffer(services.db, stored)}
          holders={extensions.map(({ username }) => username)}
        />
      )}
      <div className="card">
        {extensions.length === 0 && (
          <EmptyState icon={CalendarClock}>{t('extensions.empty')}</EmptyState>
        )}
        <ul className="divide-y text-sm">
          {extensions.map((extension) => {
            const { username, ownDueAt, extraMinutes, reason, grantedBy, grantedAt } = extension;
            return (
              <li key={username} className="flex items-start gap-2 px-4 py-3">
                <div className="min-w-0 flex-1 space-y-1 wrap-anywhere">
                  <p className="flex flex-wrap gap-x-3">
                    <strong className="font-semibold">{username}</strong>
                    {ownDueAt && (
                      <span>
                        {t.rich('extendedTo', { time: () => <LocalTime iso={ownDueAt} /> })}
                      </span>
                    )}
                    {extraMinutes > 0 && (
                      <span>{t('extensions.extra', { minutes: extraMinutes })}</span>
                    )}
                  </p>
                  {reason && <p>{reason}</p>}
                  <p className="text-xs text-muted">
                    {t.rich('extensions.granted', {
                      name: grantedBy,
                      time: () => <LocalTime iso={grantedAt} />,
                    })}
                  </p>
                </div>
                {!set.isArchived && <ExtensionButtons set={target} extension={extension} />}
              </li>
            );
          })}
        </ul>
      </div>
    </>
  );
}
