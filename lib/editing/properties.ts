// What every test of a problem has and its spec does not state, as questions to its author.
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import type { LanguageId } from '@/judge/contract/language';
import { type Job, languagesOf } from '@/judge/jobs';
import type { InferredProperty as Inferred } from '@/judge/jobs/infer';
import { Refusal } from '../base/refusal';
import { TRANSLATORS } from '../i18n/translate';
import { languageStatus } from '../jobs/availability';
import { askOnce } from '../jobs/remembered';
import { readDefinition } from '../problems/definitions';
import type { OpenProblem } from '../problems/open-problem';
import { currentVersion } from '../problems/versions';
import type { InferredProperties, PropertyDecision } from '../schemas';
import { searchableOf } from '../submissions/searches';
import { editProblem } from './edit-problem';

/** One test suggests nothing. */
const FEWEST_TESTS = 2;

/** Null if there is nothing to infer, or no search that could keep to it. */
function inferJobOf({ version }: OpenProblem): Job<'infer'> | null {
  const maySuggest = hasInputSpec(version.rules) && version.tests.length >= FEWEST_TESTS;
  const searchable = maySuggest ? searchableOf(version) : null;
  return searchable && { kind: 'infer', ...searchable };
}

async function inferFrom(opened: OpenProblem): Promise<Inferred[]> {
  const job = inferJobOf(opened);
  return job ? (await askOnce(opened.services, job, null)).properties : [];
}

/** Whether there may be properties, and a worker that can find them. */
export function canInfer(opened: OpenProblem): boolean {
  const job = inferJobOf(opened);
  const isAvailable = (id: LanguageId) => languageStatus(opened.services, id)?.available;
  return job !== null && languagesOf(job).every(isAvailable);
}

export async function listProperties(opened: OpenProblem): Promise<InferredProperties> {
  const { services, problemId, locale } = opened;
  const { revision, decisions } = await services.db.problem.findUniqueOrThrow({
    where: { id: problemId },
    select: { revision: true, decisions: true },
  });
  const items = (await inferFrom(opened)).map(({ id, kind, params, rules }) => {
    const decided = decisions.find(({ property }) => property === id);
    return {
      id,
      kind,
      description: TRANSLATORS[locale](`admin.questions.kinds.${kind}`, params),
      canDeclare: rules !== null,
      decision: decided ? (decided.isKept ? 'kept' : 'dismissed') : 'open',
    } as const;
  });
  return { revision, items };
}

/** An edit like any other: every test is validated anew, and a change meanwhile is a conflict. */
async function declare(opened: OpenProblem, { rules }: Inferred, revision?: number): Promise<void> {
  if (!rules) throw new Refusal(422, 'cannotDeclare');
  const { services, problemId, slug, version } = opened;
  const definition = await readDefinition(services.db, slug);
  // The rules were made from the version that was opened, so the definition must be of that one too.
  if ((await currentVersion(services.db, problemId)).id !== version.id)
    throw new Refusal(409, 'problemChanged');
  await editProblem(opened, {
    ...definition,
    rules,
    revision: revision ?? definition.revision,
    replaceAnswers: false,
    attachImages: [],
    detachImages: [],
  });
}

export async function decideProperty(
  opened: OpenProblem,
  { id, decision, revision }: PropertyDecision,
): Promise<void> {
  const { db } = opened.services;
  const property = (await inferFrom(opened)).find((each) => each.id === id);
  if (!property) throw new Refusal(404, 'noSuchProperty');
  const key = { problemId: opened.problemId, property: id };
  if (decision === 'declared') await declare(opened, property, revision);
  if (decision === 'declared' || decision === 'open') {
    await db.propertyDecision.deleteMany({ where: key });
    return;
  }
  const isKept = decision === 'kept';
  await db.propertyDecision.upsert({
    where: { problemId_property: key },
    create: { ...key, isKept },
    update: { isKept },
  });
}
