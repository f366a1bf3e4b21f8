// What every test of a problem has and its spec does not state, as questions to its author.
import type { InferredProperty as Inferred } from '@/judge/jobs/infer';
import { Refusal } from '../base/refusal';
import { TRANSLATORS } from '../i18n/translate';
import { askOnce } from '../jobs/remembered';
import { readDefinition } from '../problems/definitions';
import type { OpenProblem } from '../problems/open-problem';
import { currentVersion } from '../problems/versions';
import type { InferredProperties, PropertyDecision } from '../schemas';
import { searchableOf } from '../submissions/searches';
import { editProblem } from './edit-problem';

/** One test suggests nothing. */
const FEWEST_TESTS = 2;

async function inferFrom({ services, version }: OpenProblem): Promise<Inferred[]> {
  const searchable = searchableOf(version);
  if (!searchable || version.tests.length < FEWEST_TESTS) return [];
  return (await askOnce(services, { kind: 'infer', ...searchable }, null)).properties;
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
