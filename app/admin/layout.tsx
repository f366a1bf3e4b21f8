import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { NavLink } from '../_components/header/nav-link';
import { ScrollingNav } from '../_components/header/scrolling-nav';
import { BrowserMessages } from '../_server/browser-messages';
import { getVisit } from '../_server/visit';
import { adminSectionsFor } from './sections';

export default async function AdminLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const sections = adminSectionsFor((await getVisit()).person);
  if (sections.length === 0) return children;
  const t = await getTranslations('admin.nav');
  return (
    <BrowserMessages part="admin">
      <div className="border-b bg-surface">
        <ScrollingNav label={t('label')} className="mx-auto max-w-5xl gap-1 px-4 py-1.5">
          {sections.map(({ name, duty: _duty, ...place }) => (
            <NavLink key={name} {...place}>
              {t(name)}
            </NavLink>
          ))}
        </ScrollingNav>
      </div>
      {children}
    </BrowserMessages>
  );
}
