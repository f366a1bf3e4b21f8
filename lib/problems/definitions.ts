// A problem as admins create and edit it: everything but its tests.
import { isDeepStrictEqual } from 'node:util';
import type { Program } from '@/judge/contract/job';
import type {
  EditedProblem,
  EditPreview,
  ProblemDefinition,
  ProblemEdit,
  ProgramDefinition,
} from '../api/schemas';
import { storeBlob } from '../db/blobs';
import { type Database, isUniqueViolation } from '../db/database';
import type { Locale } from '../i18n/locale';
import { recomputeAllTotals } from '../leaderboard/totals';
import { Refusal } from '../refusal';
import { countUpToDate } from '../submissions/outdated';
import type { Bench } from './bench';
import type { StoredImage } from './images';
import { type Machinery, mapProgramFiles, readData } from './programs';
import { reviseAnswers } from './revise-answers';
import { appendVersion, currentVersion, digestOf, type StoredTest } from './versions';

type TextFile = ProgramDefinition['files'][number];
type StoredFile = Program['files'][number];

export async function storeMachinery(
  db: Database,
  { rules, programs }: ProblemDefinition,
): Promise<Machinery> {
  if (rules.comparison.rule === 'checker' && !programs.checker) throw new Refusal(422, 'noChecker');
  const store = async ({ name, text }: TextFile): Promise<StoredFile> => ({
    name,
    content: { hash: await storeBlob(db, text) },
  });
  return { rules, programs: await mapProgramFiles(programs, store) };
}

function detailsOf({ points, difficulty, tags, origin }: ProblemDefinition) {
  return { points, difficulty, origin, tags: JSON.stringify(tags), editedAt: new Date() };
}

export interface NewProblem extends ProblemDefinition {
  slug: string;
  uuid?: string;
  /** Their blobs are stored already. */
  tests?: StoredTest[];
  images?: StoredImage[];
}

/** Makes a draft that comes after every other problem, whole or not at all. */
export async function createProblem(db: Database, problem: NewProblem): Promise<void> {
  const { slug, uuid, texts, tests = [], images = [] } = problem;
  const machinery = await storeMachinery(db, problem);
  try {
    await db.$transaction(async (transaction) => {
      const { _max } = await transaction.problem.aggregate({ _max: { position: true } });
      const { id } = await transaction.problem.create({
        data: {
          ...detailsOf(problem),
          slug,
          uuid,
          position: (_max.position ?? 0) + 1,
          texts: { create: texts },
          images: { createMany: { data: images } },
        },
      });
      await appendVersion(transaction, id, { ...machinery, tests });
    });
  } catch (error) {
    throw isUniqueViolation(error) ? new Refusal(409, 'slugTaken', { params: { slug } }) : error;
  }
}

export async function readDefinition(db: Database, slug: string): Promise<EditedProblem> {
  // One transaction, so that the revision is that of what is read.
  const { problem, version } = await db.$transaction(async (transaction) => {
    const found = await transaction.problem.findUnique({
      where: { slug },
      include: {
        texts: { omit: { problemId: true }, orderBy: { locale: 'asc' } },
        images: { include: { content: true }, orderBy: { name: 'asc' } },
      },
    });
    if (!found) throw new Refusal(404, 'noSuchProblem', { params: { slug } });
    return { problem: found, version: await currentVersion(transaction, found.id) };
  });
  const { revision, state, points, difficulty, origin, tags, texts, images } = problem;
  const read = async ({ name, content }: StoredFile) => ({
    name,
    text: await readData(db, content),
  });
  return {
    ...{ slug, revision, state, points, difficulty, origin },
    tags: JSON.parse(tags) as string[],
    texts: texts.map((text) => ({ ...text, locale: text.locale as Locale })),
    rules: version.rules,
    programs: await mapProgramFiles(version.programs, read),
    images: images.map(({ name, content }) => ({ name, bytes: content.size })),
  };
}

function isStoredAs(machinery: Machinery, { rules, programs }: Machinery): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(machinery)), { rules, programs });
}

async function requireRevision(
  { services, problemId: id }: Bench,
  revision: number,
): Promise<void> {
  if ((await services.db.problem.count({ where: { id, revision } })) === 0)
    throw new Refusal(409, 'editConflict');
}

export async function previewEdit(bench: Bench, edit: ProblemEdit): Promise<EditPreview> {
  const { services, version } = bench;
  await requireRevision(bench, edit.revision);
  const machinery = await storeMachinery(services.db, edit);
  const { tests, changedAnswers } = await reviseAnswers(bench, machinery);
  const outdates = digestOf({ ...machinery, tests }) !== version.digest;
  return {
    changedAnswers,
    outdatedSubmissions: outdates ? await countUpToDate(bench) : 0,
  };
}

export async function editProblem(bench: Bench, edit: ProblemEdit): Promise<EditedProblem> {
  const { services, problemId, slug, version } = bench;
  const { db, events } = services;
  await requireRevision(bench, edit.revision);
  const machinery = await storeMachinery(db, edit);
  const { tests, changedAnswers } = await reviseAnswers(bench, machinery);
  if (changedAnswers.length > 0 && !edit.replaceAnswers) {
    const names = changedAnswers
      .slice(0, 20)
      .map(({ test }) => test)
      .join(', ');
    throw new Refusal(409, 'answersWouldChange', {
      params: { count: changedAnswers.length, names },
    });
  }

  await db.$transaction(async (transaction) => {
    const before = await transaction.problem.findUnique({ where: { id: problemId } });
    const { count } = await transaction.problem.updateMany({
      where: { id: problemId, revision: edit.revision },
      data: { ...detailsOf(edit), revision: { increment: 1 } },
    });
    if (count === 0) throw new Refusal(409, 'editConflict');
    if (before?.points !== edit.points) await recomputeAllTotals(transaction);
    await transaction.problemText.deleteMany({ where: { problemId } });
    await transaction.problemText.createMany({
      data: edit.texts.map((text) => ({ ...text, problemId })),
    });
    if (isStoredAs(machinery, version)) return;
    // Tests that were added meanwhile have not met the new reference.
    if ((await currentVersion(transaction, problemId)).id !== version.id)
      throw new Refusal(409, 'problemChanged');
    await appendVersion(transaction, problemId, { ...machinery, tests });
  });
  events.publish('leaderboard');
  return readDefinition(db, slug);
}
