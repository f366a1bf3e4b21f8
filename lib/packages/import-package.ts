// Makes a draft from a Kattis/ICPC package, whole or not at all.
import { isDeepStrictEqual } from 'node:util';
import { rulesSchema } from '@/judge/contract/rules-schema';
import type { Rules } from '@/judge/contract/spec';
import { SLUG } from '../base/limits';
import type { Progress } from '../base/progress';
import { Refusal } from '../base/refusal';
import type { Database, Write } from '../db/database';
import type { Remark } from '../i18n/remark';
import { type NewProblem, prepareProblem } from '../problems/definitions';
import { toJobTest } from '../problems/versions';
import { problemDefinition } from '../schemas';
import { toLabel } from '../uploads/cases';
import { checkSettings } from '../uploads/settings-file';
import { portableName } from '../uploads/write-zip';
import {
  type Additions,
  ADDITIONS_FILE,
  readAdditions,
  restorePrograms,
  restoreTests,
} from './additions';
import { type Metadata, readMetadata } from './metadata';
import type { Package } from './package';
import { readChecker, readPrograms } from './read-programs';
import { readTexts, renderPackagedTexts, storeImages } from './statements';
import { storeTests } from './store-tests';
import { readTestData, type TestData } from './test-data';
import { runTrials, type Tester } from './trials';

export interface Importer {
  db: Database;
  progress: Progress;
  /** Called only if the package's programs have to be tried. */
  openTester(this: void): Tester | Promise<Tester>;
}

/** Each is otherwise as the package says. */
export interface ImportWishes extends Pick<NewProblem, 'maker'> {
  slug?: string;
  counterexamplesFromTests?: boolean;
}

/** The format's own figure for a judge's usual limit. */
const DEFAULT_MEMORY_MB = 2048;
/** How long accepted solutions are given while the time limit is being found. */
const MEASURING_SECONDS = 30;
const MAX_TAGS = 20;

async function chooseSlug(
  db: Database,
  found: Package,
  wanted: string | undefined,
): Promise<string> {
  const slug = wanted ?? portableName(found.name).toLowerCase().slice(0, 64);
  if (!SLUG.test(slug))
    throw new Refusal(422, 'slugUnusable', { params: { slug: wanted ?? found.name } });
  if ((await db.problem.count({ where: { slug } })) > 0)
    throw new Refusal(409, 'slugTaken', { params: { slug } });
  return slug;
}

function within(found: Package, limit: 'cpuMs' | 'memoryMb', wanted: number): number {
  const { minValue, maxValue } = rulesSchema.shape.limits.shape[limit];
  const value = Math.min(Math.max(Math.round(wanted), Number(minValue)), Number(maxValue));
  if (value !== Math.round(wanted)) found.warn('limitChanged', { limit, wanted, value });
  return value;
}

/** Gives the rules for a time limit, which may not be known yet. */
function rulesMaker(
  found: Package,
  metadata: Metadata,
  { tests, usual }: TestData,
  additions?: Additions,
) {
  // Tests that an admin adds later get the problem's rule, so it should be one that is in use.
  const isUsed =
    additions ?? tests.some(({ comparison }) => isDeepStrictEqual(comparison, usual.comparison));
  const comparison = additions?.comparison ?? ((!isUsed && tests.at(-1)) || usual).comparison;
  const memoryMb = within(found, 'memoryMb', metadata.memoryMb ?? DEFAULT_MEMORY_MB);
  const { call, input } = additions ?? { call: { mode: 'stdin' }, input: { parameters: [] } };
  return (seconds: number): Rules => {
    const limits = {
      cpuMs: within(found, 'cpuMs', seconds * 1000),
      memoryMb,
      ...metadata.exactLimits,
    };
    return checkSettings(
      additions ? ADDITIONS_FILE : 'problem.yaml',
      { call, input, comparison, limits },
      rulesSchema,
    );
  };
}

/** There is no new problem until `create` is run. */
export async function prepareImport(
  importer: Importer,
  found: Package,
  wishes: ImportWishes = {},
): Promise<{ slug: string; warnings: Remark[]; create: Write }> {
  const { db } = importer;
  // Whatever can be refused at a glance is, before anything is stored or run.
  const metadata = await readMetadata(found);
  const additions = await readAdditions(found);
  const checker = await readChecker(found, metadata);
  const data = await readTestData(found, metadata, checker !== undefined);
  if (data.tests.length === 0 && !additions) throw new Refusal(422, 'packageWithoutTests');
  const packaged = await readPrograms(found, data);
  const slug = await chooseSlug(db, found, wishes.slug ?? additions?.slug);
  for (const file of found.entriesOf('attachments')) found.warn('unused', { file });

  const images = await storeImages(db, found);
  const texts = await readTexts(found, metadata, images, additions?.clues);
  const rulesFor = rulesMaker(found, metadata, data, additions);
  const rules = rulesFor(metadata.seconds ?? MEASURING_SECONDS);
  const tests = await storeTests(
    importer,
    found,
    additions ? restoreTests(additions, data.tests) : data.tests,
    rules,
  );

  // A problem of our own comes back as it was, even a draft whose programs do not work yet.
  const machinery = additions
    ? { rules, programs: restorePrograms(additions, packaged, checker) }
    : await runTrials(
        {
          ...importer,
          ...(await importer.openTester()),
          found,
          rules,
          checker,
          tests: tests.map(toJobTest),
        },
        packaged,
        metadata,
        rulesFor,
      );
  const { points, difficulty, origin } = additions ?? {
    ...metadata,
    points: 100,
    difficulty: 'medium',
  };
  const tags = metadata.keywords.map(toLabel).filter(Boolean).slice(0, MAX_TAGS);
  const { counterexamplesFromTests = additions?.counterexamplesFromTests } = wishes;
  if (counterexamplesFromTests && !wishes.counterexamplesFromTests) found.warn('showsTests');
  const given = { points, difficulty, origin, counterexamplesFromTests, tags, texts, ...machinery };
  const definition = checkSettings(found.name, given, problemDefinition);
  await renderPackagedTexts(db, found, definition.texts);
  const create = await prepareProblem(db, {
    ...definition,
    maker: wishes.maker,
    slug,
    uuid: metadata.uuid,
    tests,
    images,
    decisions: additions?.decisions,
  });
  return { slug, warnings: found.warnings, create };
}
