// Strength by topic. Others may read it, so it uses only what the boards show: hints do not count.
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import type { Queries } from '../db/database';
import type { Difficulty } from '../db/generated/enums';
import type { CatalogueEntry } from '../problems/catalogue';
import { readWithheldIds } from '../problems/set-facts';
import { readTagChoices } from '../problems/tag-access';
import type { Profile, TopicStrength } from '../schemas';
import { readEditorialMarks } from '../standings/editorial-marks';

/** With fewer, one lucky or unlucky problem would decide the level. */
export const LEAST_FOR_A_LEVEL = 3;
const STRONG_SHARE = 3 / 4;
const FAIR_SHARE = 1 / 2;

/** How a person has fared on one of a topic's problems. */
export interface Outcome {
  difficulty: Difficulty;
  state: 'untried' | 'tried' | 'afterEditorial' | 'solved';
}

interface Owner {
  id: string;
  /** By problem, those that have been judged. */
  standings: Map<number, { solvedAt: Date | null }>;
}

/** Easy problems alone make nobody strong, unless the topic has no others. */
export function levelOf(outcomes: Outcome[]): TopicStrength['level'] {
  const attempted = outcomes.filter(({ state }) => state !== 'untried');
  if (attempted.length < LEAST_FOR_A_LEVEL) return null;
  const unaided = attempted.filter(({ state }) => state === 'solved');
  const share = unaided.length / attempted.length;
  if (share < FAIR_SHARE) return 'weak';
  const isHarder = ({ difficulty }: Outcome) => difficulty !== 'easy';
  return share >= STRONG_SHARE && (unaided.some(isHarder) || !outcomes.some(isHarder))
    ? 'strong'
    : 'fair';
}

/** Of a part of a topic's problems, a total or a level would mislead: one's own part is all solved. */
function strengthOf(tag: string, outcomes: Outcome[], isPart: boolean): TopicStrength {
  const solved = outcomes.filter(({ state }) => state === 'solved' || state === 'afterEditorial');
  const solvedOf = (wanted: Difficulty) =>
    solved.filter(({ difficulty }) => difficulty === wanted).length;
  const countOf = (wanted: Outcome['state']) =>
    outcomes.filter(({ state }) => state === wanted).length;
  return {
    tag,
    solved: solved.length,
    byDifficulty: { easy: solvedOf('easy'), medium: solvedOf('medium'), hard: solvedOf('hard') },
    afterEditorial: countOf('afterEditorial'),
    tried: countOf('tried'),
    total: isPart ? null : outcomes.length,
    level: isPart ? null : levelOf(outcomes),
  };
}

async function readSolvedIds(db: Queries, person: Person | null): Promise<Set<number>> {
  const solves = await db.standing.findMany({
    where: { userId: person?.id ?? '', solvedAt: { not: null } },
    select: { problemId: true },
  });
  return new Set(solves.map(({ problemId }) => problemId));
}

/** It counts the problems whose tags the reader sees, or the counts would give the others' away. */
export async function readTopics(
  db: Queries,
  problems: CatalogueEntry[],
  owner: Owner,
  reader: Person | null,
): Promise<Pick<Profile, 'topics' | 'areTopicsHidden'>> {
  const choices = await readTagChoices(db, reader);
  const areTopicsHidden = !can(reader, 'seeTags', { ...choices, hasSolved: false });
  const solvedByReader = areTopicsHidden ? await readSolvedIds(db, reader) : new Set();
  const withoutHints = await readWithheldIds(db, reader, 'hints');
  const isMarked = await readEditorialMarks(db, [owner.id]);

  function stateOf(problemId: number): Outcome['state'] {
    const standing = owner.standings.get(problemId);
    if (!standing) return 'untried';
    if (!standing.solvedAt) return 'tried';
    return isMarked(owner.id, problemId, standing.solvedAt) ? 'afterEditorial' : 'solved';
  }

  const outcomesOf = new Map<string, Outcome[]>();
  for (const { id, difficulty, tags } of problems) {
    const facts = { hasSolved: solvedByReader.has(id), areHintsWithheld: withoutHints.has(id) };
    if (!can(reader, 'seeTags', { ...choices, ...facts })) continue;
    for (const { name } of tags) {
      const outcomes = outcomesOf.get(name) ?? [];
      outcomes.push({ difficulty, state: stateOf(id) });
      outcomesOf.set(name, outcomes);
    }
  }
  const topics = [...outcomesOf]
    .map(([tag, outcomes]) => strengthOf(tag, outcomes, areTopicsHidden))
    .filter(({ solved, tried }) => solved + tried > 0)
    .sort((a, b) => b.solved - a.solved || b.tried - a.tried || a.tag.localeCompare(b.tag));
  return { topics, areTopicsHidden };
}
