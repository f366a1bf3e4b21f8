// A seeded sample with every kind of failure in it. The search has no part in choosing it.
import { hashOf } from '@/judge/host/hash';

const SEED = process.env.SEED ?? '2630';
/** A kind that is rare in a set stays under its quota. */
const MOST_TRIES_FOR_EACH = 15;

/** By how it fails the set's own tests here. Only the set can say that the cause is undefined behaviour. */
function kindOf({ isRight, signs }, { verdict, explanation }) {
  const keys = explanation.notes.map(({ key }) => key);
  if (isRight || verdict === 'AC' || verdict === 'CE')
    return isRight && verdict === 'AC' ? 'right' : null;
  if (['TLE', 'MLE', 'OLE'].includes(verdict) || keys.includes('crash.stackOverflow'))
    return 'endless loop';
  if (signs['undefined behaviour']) return 'undefined behaviour';
  if (verdict === 'RE') return 'crash';
  return keys.some((key) => key.startsWith('nearMiss.')) ? 'near miss' : 'wrong answer';
}

export function judgeStudent(judge, { exercise: { rules, tests }, program }) {
  return judge.execute({ kind: 'judge', rules, program, tests });
}

/** Yields up to `count` students' programs of a kind, at most one of each author for an exercise. */
export async function* draw(judge, students, kind, count) {
  const likely = students
    .filter(({ isRight, signs }) => isRight === (kind === 'right') && signs[kind] !== false)
    .map((student) => ({ student, place: hashOf(`${SEED} ${kind} ${student.name}`) }))
    .sort((one, other) => one.place.localeCompare(other.place));
  const authors = new Set();
  let triesLeft = count * MOST_TRIES_FOR_EACH;
  for (const { student } of likely) {
    if (authors.has(student.author)) continue;
    if (authors.size === count || triesLeft-- === 0) return;
    const judged = await judgeStudent(judge, student);
    if (kindOf(student, judged) !== kind) continue;
    authors.add(student.author);
    yield { ...student, judged };
  }
}
