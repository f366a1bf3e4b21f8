import { type Page, type PageRequest, toPage } from '../base/paging';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import type { AdminAction } from '../schemas';
import type { Services } from '../services';
import { describeAction } from './describe-action';

export async function writeAdminAction(
  db: Queries,
  admin: string,
  action: string,
  subject: Record<string, string>,
): Promise<void> {
  await db.adminAction.create({ data: { admin, action, subject: JSON.stringify(subject) } });
}

/** The action is done by now, so a failure to record it must not make it look undone. */
export async function recordAdminAction(
  { db, log }: Pick<Services, 'db'> & { log: { error(details: object, message: string): void } },
  admin: string,
  action: string,
  subject: Record<string, string>,
): Promise<void> {
  try {
    await writeAdminAction(db, admin, action, subject);
  } catch (err) {
    log.error({ err, admin, action, subject }, 'An action of an admin could not be recorded');
  }
}

export async function listAdminActions(
  { db }: Services,
  { limit, cursor }: PageRequest,
  locale: Locale,
): Promise<Page<AdminAction>> {
  const rows = await db.adminAction.findMany({
    where: { id: { lt: cursor } },
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const actions = rows.map(({ createdAt, ...row }) => {
    const action = { ...row, subject: JSON.parse(row.subject) as AdminAction['subject'] };
    const sentence = describeAction(action, locale);
    return { ...action, createdAt: createdAt.toISOString(), sentence };
  });
  return toPage(actions, limit, ({ id }) => id);
}
