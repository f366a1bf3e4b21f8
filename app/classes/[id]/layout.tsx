import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { ScrollingNav } from '@/app/_components/header/scrolling-nav';
import { Page } from '@/app/_components/page';
import { TabLink } from '@/app/_components/tab-link';
import { type ClassPageProps, getAttendedClass } from '@/app/_server/class-visit';
import { getVisit } from '@/app/_server/visit';
import { classTabsFor } from './tabs';

export default async function ClassLayout({
  params,
  children,
}: ClassPageProps & { children: ReactNode }): Promise<ReactNode> {
  const classroom = await getAttendedClass((await params).id);
  if (!classroom) return children;
  const { person } = await getVisit();
  const t = await getTranslations('classes');
  return (
    <Page title={<span className="wrap-anywhere">{classroom.name}</span>}>
      {classroom.archivedAt && <Notice tone="info">{t('archivedNotice')}</Notice>}
      <ScrollingNav label={t('tabsLabel')} className="border-b">
        {classTabsFor(person, classroom.id).map(({ name, path }) => (
          <TabLink key={name} base={`/classes/${classroom.id}`} path={path}>
            {t(`tabs.${name}`)}
          </TabLink>
        ))}
      </ScrollingNav>
      {children}
    </Page>
  );
}
