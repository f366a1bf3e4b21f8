import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Section } from '@/app/_components/page';
import { type ClassPageProps, getClassVisit, titledInClass } from '@/app/_server/class-visit';
import { listSetsToCopy } from '@/lib/classes/copy';
import { readSiteSettings } from '@/lib/db/site-settings';
import { ArchiveButton } from './archive-button';
import { CopyButton } from './copy-button';
import { NameForm } from './name-form';

export const generateMetadata = titledInClass('settings');

export default async function ClassSettingsPage({ params }: ClassPageProps): Promise<ReactNode> {
  const { id } = await params;
  const { services, classroom } = await getClassVisit(`/classes/${id}/settings`, id, 'teachClass');
  const t = await getTranslations('classes');
  const { timeZone } = await readSiteSettings(services.db);
  const sets = (await listSetsToCopy(services.db, classroom.id)).map((set) => ({
    id: set.id,
    title: set.title,
    opensAt: set.opensAt.toISOString(),
  }));
  const archiving = classroom.archivedAt ? 'restore' : 'archive';
  return (
    <div className="space-y-8">
      {!classroom.archivedAt && <NameForm classroom={classroom} />}
      <Section title={t('copy.title')} lead={t('copy.lead')}>
        <CopyButton classroom={classroom} sets={sets} timeZone={timeZone} />
      </Section>
      <Section title={t(`${archiving}.title`)} lead={t(`${archiving}.lead`)}>
        <ArchiveButton classId={classroom.id} action={archiving} />
      </Section>
    </div>
  );
}
