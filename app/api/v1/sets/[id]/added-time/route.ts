import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { addTime } from '@/lib/exams/manage';
import { presentSets } from '@/lib/sets/sets';

export const POST = handle(
  ENDPOINTS.addExamTime,
  async ({ services, params, body, subject, ...reader }) => {
    const exam = await addTime(services, params.id, body);
    Object.assign(subject, { name: exam.title, minutes: String(body.minutes) });
    return (await presentSets(services.db, [exam], reader))[0];
  },
);
