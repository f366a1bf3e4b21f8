import { LogIn, School } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { can, SITE } from '@/lib/access/policy';
import { listClasses } from '@/lib/classes/classes';
import type { Classroom } from '@/lib/schemas';
import { Chip } from '../_components/badges';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { Page, Section } from '../_components/page';
import { askToSignIn, getVisit, titled } from '../_server/visit';
import { NewClassButton } from './new-class-button';

export const generateMetadata = titled('classes');

function ClassCards({ classes }: { classes: Classroom[] }): ReactNode {
  const t = useTranslations('classes');
  return (
    <ul className="grid gap-3 empty:hidden sm:grid-cols-2">
      {classes.map(({ id, name, role, learners }) => (
        <li key={id} className="card relative space-y-1 p-4 hover:bg-sunken/50">
          <Link
            href={`/classes/${id}`}
            prefetch={false}
            className="font-semibold wrap-anywhere after:absolute after:inset-0"
          >
            {name}
          </Link>
          <p className="flex items-center gap-2 text-sm text-muted">
            {t('learners', { count: learners })}
            {role && <Chip>{t(`roles.${role}`)}</Chip>}
          </p>
        </li>
      ))}
    </ul>
  );
}

export default async function ClassesPage(): Promise<ReactNode> {
  const { services, person } = await getVisit();
  if (!person) return askToSignIn('/classes');
  const t = await getTranslations('classes');
  const classes = await listClasses(services.db, person);
  const archived = classes.filter(({ archivedAt }) => archivedAt);
  const mayCreate = can(person, 'administer', SITE);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="flex flex-wrap gap-2">
        {mayCreate && <NewClassButton />}
        <Link href="/join" className={buttonClass('plain')}>
          <LogIn className="size-4" />
          {t('join.title')}
        </Link>
      </div>
      {classes.length === 0 && (
        <div className="card">
          <EmptyState icon={School}>{t(mayCreate ? 'emptyForAdmins' : 'empty')}</EmptyState>
        </div>
      )}
      <ClassCards classes={classes.filter(({ archivedAt }) => !archivedAt)} />
      {archived.length > 0 && (
        <Section title={t('archived')}>
          <ClassCards classes={archived} />
        </Section>
      )}
    </Page>
  );
}
