import { can, SITE } from '../access/policy';
import { type Person, PERSON_FIELDS } from '../accounts/person';
import { writeAdminAction } from '../audit/action-log';
import type { Progress } from '../base/progress';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Services } from '../services';
import type { Attempt } from '../tasks/rows';
import type { Conclusion } from '../tasks/runner';
import { TASK_KINDS } from '.';
import type { TaskKind } from './kind';

/** A task outlives its request, and must not outlive its owner's right to make it. */
async function findOwner(db: Queries, id: string): Promise<Person> {
  const owner = await db.user.findFirst({
    where: { id, suspendedAt: null },
    select: PERSON_FIELDS,
  });
  if (!owner || !can(owner, 'writeProblems', SITE)) throw new Refusal(403, 'taskOwnerGone');
  return owner;
}

export async function performTask(
  services: Services,
  { kind: name, input: stored, userId, locale }: Attempt,
  progress: Progress,
): Promise<Conclusion> {
  const kinds: Partial<Record<string, TaskKind<unknown, unknown>>> = TASK_KINDS;
  const kind = kinds[name];
  const parsed = kind?.input.safeParse(stored);
  // An upgrade came in between.
  if (!kind || !parsed?.success) throw new Refusal(503, 'taskInterrupted');
  const input = parsed.data;
  const person = await findOwner(services.db, userId);
  const write = await kind.run({ services, person, locale, progress }, input);
  return {
    async store(transaction) {
      const owner = await findOwner(transaction, userId);
      const result = await write(transaction);
      const subject = kind.subject?.(input, result);
      if (subject) await writeAdminAction(transaction, owner.name, name, subject);
      return result;
    },
    publishes: kind.publishes,
  };
}
