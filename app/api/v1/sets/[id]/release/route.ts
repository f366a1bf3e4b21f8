import { ENDPOINTS } from '@/lib/api/endpoints';
import { type Call, handle } from '@/lib/api/handle';
import { setReleased } from '@/lib/exams/manage';
import type { ProblemSet } from '@/lib/schemas';
import { presentSets } from '@/lib/sets/sets';

type ReleaseCall = Call<typeof ENDPOINTS.releaseExam | typeof ENDPOINTS.takeBackRelease>;

async function answer(
  { services, params, subject, ...reader }: ReleaseCall,
  isReleased: boolean,
): Promise<ProblemSet> {
  const exam = await setReleased(services, params.id, isReleased);
  subject.name = exam.title;
  return (await presentSets(services.db, [exam], reader))[0];
}

export const PUT = handle(ENDPOINTS.releaseExam, (call) => answer(call, true));

export const DELETE = handle(ENDPOINTS.takeBackRelease, (call) => answer(call, false));
