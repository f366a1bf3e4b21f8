// A course of tiny problems in a temporary folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { readCoursePlan } from '@/lib/course/plan';
import { tempFolder } from './folders';

/** A problem that doubles a number. `files` replace its own, and `details` its details. */
export function writeProblem(course: string, slug: string, files = {}, details = {}) {
  const all = {
    'problem.yaml': stringify({
      title: { en: slug },
      position: 1,
      difficulty: 'easy',
      points: 10,
      limits: { cpuMs: 2000, memoryMb: 256 },
      call: { mode: 'function', name: 'double', returns: 'int' },
      input: { parameters: [{ name: 'n', type: 'int', min: 0, max: 99 }] },
      comparison: { rule: 'values' },
      ...details,
    }),
    'statement.en.md': 'Double it.',
    'tests.yaml': "- { name: one, sample: true, input: '1', expected: '2' }",
    'solutions/reference.ts': 'function double(n: number): number { return 2 * n; }',
    ...files,
  };
  mkdirSync(path.join(course, slug, 'solutions'), { recursive: true });
  for (const [name, text] of Object.entries(all))
    writeFileSync(path.join(course, slug, name), text);
}

/** `tracks` gives each track's problems by its slug. */
export function writeCourse(
  first: string[],
  tracks: Record<string, string[]>,
  folder = tempFolder(),
) {
  for (const slug of [...first, ...Object.values(tracks).flat()]) writeProblem(folder, slug);
  const listed = Object.entries(tracks).map(([slug, problems]) => ({
    slug,
    title: { en: slug, ko: `${slug} 트랙` },
    description: { en: 'To learn.', ko: '배웁니다.' },
    problems,
  }));
  writeFileSync(path.join(folder, 'course.yaml'), stringify({ first, tracks: listed }));
  return readCoursePlan(folder);
}
