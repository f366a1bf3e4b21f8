// Finds what all of a problem's tests have and its spec does not state, to be put to its author.
import type { Rules } from '../contract/spec';
import { Examiner } from '../counterexample/examiner';
import { propertiesOf } from '../counterexample/properties';
import { declared } from '../counterexample/properties/declare';
import { thoseThatMatter } from '../counterexample/properties/mattering';
import type { Statement } from '../counterexample/properties/property';
import { sourcesOf } from '../counterexample/sources';
import { withComparer } from '../execution/comparer';
import { defineKind, type JobContext } from './kind';
import { readSamples, type Searchable, searchableSchema, searchingPrograms } from './search';

export interface InferredProperty extends Statement {
  /** With the property declared. Null if no key of a spec can say it. */
  rules: Rules | null;
}

export const infer = defineKind({
  schema: searchableSchema,
  priority: 30,
  isLong: true,
  programs: searchingPrograms,
  run: inferProperties,
});

async function inferProperties(
  job: Searchable,
  { signal, ...resources }: JobContext,
): Promise<{ properties: InferredProperty[] }> {
  const { rules, tests = [] } = job;
  const context = { rules, resources, signal };
  const inferred = await propertiesOf(tests, context);
  if (inferred.length === 0) return { properties: [] };
  const unaware = { ...job, properties: [], samples: await readSamples(job, resources.data) };
  const mattering = await withComparer(job, resources, (compare) => {
    const examiner = new Examiner(unaware, context, compare);
    const sources = sourcesOf(unaware, context);
    const close = () => Promise.all([examiner, ...sources].map(async (part) => part.close?.()));
    return thoseThatMatter(inferred, sources, examiner).finally(close);
  });
  const properties = mattering.map((property) => {
    const { id, kind, params } = property;
    return { id, kind, params, rules: declared(rules, property) };
  });
  return { properties };
}
