import { findAccount } from '@/lib/accounts/accounts';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { type Call, handle } from '@/lib/api/handle';
import { type GradeCell, removeOverride, saveOverride } from '@/lib/gradebook/overrides';
import { findSet } from '@/lib/sets/sets';

type CallOnCell = Pick<Call<typeof ENDPOINTS.overrideGrade>, 'services' | 'params' | 'subject'>;

async function namedCell({ services, params, subject }: CallOnCell): Promise<GradeCell> {
  const set = await findSet(services.db, params.id);
  const learner = await findAccount(services, params.username);
  Object.assign(subject, { title: set.title, username: learner.name });
  return { set, learner };
}

export const PUT = handle(ENDPOINTS.overrideGrade, async (call) => {
  const saved = await saveOverride(call.services, await namedCell(call), call.body, call.person);
  Object.assign(call.subject, { score: `${saved.score ?? 'excused'}`, reason: saved.reason });
  return saved;
});

export const DELETE = handle(ENDPOINTS.removeGradeOverride, async (call) =>
  removeOverride(call.services, await namedCell(call), call.query.revision),
);
