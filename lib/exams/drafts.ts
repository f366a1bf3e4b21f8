import type { LanguageId } from '@/judge/contract/language';
import { learnersOf } from '../access/filters';
import { ownWindowOf } from '../access/windows';
import { usernameKey } from '../base/credentials';
import { Refusal } from '../base/refusal';
import { listHeadings, type Reader } from '../problems/problems';
import { ownTermsOf, requireHelp, toSetFacts } from '../problems/set-facts';
import type { ExamDraft } from '../schemas';
import type { Services } from '../services';
import { findExam } from './manage';

/** For staff. A draft that was saved again after its owner's time was up is given in both states. */
export async function listExamDrafts(
  { db }: Services,
  { person, locale }: Reader,
  id: string,
  username: string,
): Promise<ExamDraft[]> {
  const exam = await findExam(db, id);
  const learner = await db.user.findFirst({
    where: { ...learnersOf(exam), username: usernameKey(username) },
    select: { id: true },
  });
  if (!learner) throw new Refusal(404, 'noSuchExaminee', { params: { username } });
  const include = ownTermsOf(learner);
  const own = await db.problemSet.findUniqueOrThrow({ where: { id: exam.id }, include });
  const { end } = ownWindowOf(toSetFacts(own));
  const headings = await listHeadings(db, { sets: { some: { setId: exam.id } } }, locale);
  const rows = await db.draft.findMany({
    where: { userId: learner.id, examId: exam.id },
    orderBy: { updatedAt: 'desc' },
  });

  const drafts: ExamDraft[] = [];
  for (const { problemId } of exam.problems) {
    const heading = headings.find((each) => each.id === problemId);
    const written = rows.filter((row) => row.problemId === problemId);
    if (!heading || written.length === 0) continue;
    // Staff here may be sitting an exam with the same problem in another class.
    await requireHelp(db, person, problemId, 'earlierWork');
    for (const { language, source, updatedAt, sourceInTime, savedInTimeAt } of written) {
      const add = (text: string, savedAt: Date) =>
        drafts.push({
          problem: heading.slug,
          title: heading.title,
          language: language as LanguageId,
          source: text,
          savedAt: savedAt.toISOString(),
          isLate: end !== null && savedAt >= end,
        });
      if (sourceInTime !== null && savedInTimeAt) add(sourceInTime, savedInTimeAt);
      if (source !== sourceInTime) add(source, updatedAt);
    }
  }
  return drafts;
}
