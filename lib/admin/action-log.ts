import type { Services } from '../services';

/** The action is done by now, so a failure to record it must not make it look undone. */
export async function recordAdminAction(
  { db, log }: Pick<Services, 'db' | 'log'>,
  admin: string,
  action: string,
  subject: Record<string, string>,
): Promise<void> {
  try {
    await db.adminAction.create({ data: { admin, action, subject: JSON.stringify(subject) } });
  } catch (err) {
    log.error({ err, admin, action, subject }, 'An action of an admin could not be recorded');
  }
}
