import { Inbox, LifeBuoy, type LucideIcon } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import {
  answersRequests,
  listHelpRequests,
  listNotices,
  readInboxState,
} from '@/lib/feedback/inbox';
import { type InboxItem, pageQuery } from '@/lib/schemas';
import { Chip } from '../_components/badges';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { LocalTime } from '../_components/local-time';
import { Page, Section } from '../_components/page';
import { askToSignIn, getVisit, type SearchParams } from '../_server/visit';
import { Pager, readQuery } from '../admin/paging';
import { LiveInbox, MarkReadButton } from './inbox-controls';

const SHOWN_REQUESTS = 100;

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('feedback.inbox'))('title') };
}

interface ItemListProps {
  /** `mark` says that it waits for the reader. */
  items: (InboxItem & { mark: string | null })[];
  icon: LucideIcon;
  empty: string;
}

function ItemList({ items, icon, empty }: ItemListProps): ReactNode {
  if (items.length === 0) {
    return (
      <div className="card">
        <EmptyState icon={icon}>{empty}</EmptyState>
      </div>
    );
  }
  return (
    <ul className="card divide-y overflow-hidden">
      {items.map((item) => (
        <li key={item.commentId}>
          <Link
            href={`/submissions/${item.submissionId}#thread-${item.threadId}`}
            prefetch={false}
            className="block space-y-1 px-4 py-3 text-sm -outline-offset-2 hover:bg-sunken"
          >
            <span className="flex flex-wrap items-center gap-x-2 gap-y-1 wrap-anywhere">
              <span className="font-semibold">{item.author}</span>
              <span>{item.problem ?? `#${item.submissionId}`}</span>
              {item.className && <Chip>{item.className}</Chip>}
              {item.mark && <span className="text-xs font-semibold text-accent">{item.mark}</span>}
              <span className="ml-auto text-xs text-muted">
                <LocalTime iso={item.createdAt} />
              </span>
            </span>
            <span className="line-clamp-2 wrap-anywhere text-muted">{item.excerpt}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export default async function InboxPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getVisit();
  if (!person) return askToSignIn('/inbox');
  const { db } = services;
  const t = await getTranslations('feedback');
  const query = await readQuery(pageQuery, searchParams);
  const { stamp } = await readInboxState(db, person);
  const requests = await listHelpRequests(db, person, locale, { limit: SHOWN_REQUESTS });
  const notices = await listNotices(db, person, locale, query);
  const unread = notices.items.filter(({ isRead }) => !isRead).map(({ commentId }) => commentId);
  return (
    <Page title={t('inbox.title')}>
      <LiveInbox stamp={stamp} />
      {answersRequests(person) && (
        <Section title={t('inbox.requests')} lead={t('inbox.requestsLead')}>
          <ItemList
            items={requests.items.map((item) => ({
              ...item,
              mark: item.isAnswered ? null : t('inbox.waiting'),
            }))}
            icon={LifeBuoy}
            empty={t('inbox.noRequests')}
          />
          {requests.next && (
            <p className="text-sm text-muted">
              {t('inbox.moreRequests', { count: SHOWN_REQUESTS })}
            </p>
          )}
        </Section>
      )}
      <Section title={t('inbox.comments')}>
        {unread.length > 0 && <MarkReadButton comments={unread} label={t('inbox.markRead')} />}
        <ItemList
          items={notices.items.map((item) => ({ ...item, mark: item.isRead ? null : t('new') }))}
          icon={Inbox}
          empty={t('inbox.empty')}
        />
        <Pager query={{ cursor: query.cursor }} next={notices.next} />
      </Section>
    </Page>
  );
}
