import { randomUUID } from 'node:crypto';
import type { Client } from './client';

export function program(language: string, text: string, name = 'program') {
  return { name, language, files: [{ name, text }] };
}

export const LARGEST_REFERENCE = 'function largest(numbers) {\n  return Math.max(...numbers);\n}\n';

/** A small function problem: the largest of some numbers. */
export function largestProblem({ rules = {}, programs = {} } = {}) {
  const numbers = {
    name: 'numbers',
    type: 'int[]',
    size: [{ min: 1, max: 50 }],
    min: -99,
    max: 99,
  };
  return {
    points: 10,
    difficulty: 'easy',
    texts: [{ locale: 'en', title: 'Largest', statement: 'Return the largest number.' }],
    rules: {
      call: { mode: 'function', name: 'largest', returns: 'int' },
      input: { parameters: [numbers] },
      comparison: { rule: 'values' },
      limits: { cpuMs: 1000, memoryMb: 128 },
      ...rules,
    },
    programs: { reference: program('javascript', LARGEST_REFERENCE), ...programs },
  };
}

/** Creates a draft with these inputs as its tests, the first a sample. */
export async function createDraft(
  admin: Client,
  definition = largestProblem(),
  inputs: string[] = [],
) {
  const slug = `problem-${randomUUID().slice(0, 8)}`;
  const path = `/problems/${slug}`;
  await admin.ok('POST', '/problems', { slug, ...definition });
  for (const [index, input] of inputs.entries()) {
    await admin.ok('POST', `${path}/tests`, { input, sample: index === 0 });
  }
  return {
    slug,
    path,
    publish: () => admin.send('PUT', `${path}/state`, { state: 'published' }),
    testNames: async () => (await admin.get(`${path}/tests`)).items.map(({ name }) => name),
    code: (source: string, language = 'python') => ({ problem: slug, language, source }),
  };
}

/** Python for `largestProblem` that returns this expression. */
export function largestAs(expression: string) {
  return `def largest(numbers):\n    return ${expression}\n`;
}
