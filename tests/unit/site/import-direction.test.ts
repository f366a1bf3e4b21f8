// The linter's rules for imports, each tried on a project of two or three files.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cruise } from 'dependency-cruiser';
import { expect, test } from 'vitest';
import config from '@/.dependency-cruiser';
import { tempFolder } from '../../support/folders';

/** Each file imports a type from the next. */
async function rulesBrokenBy(chain) {
  const baseDir = tempFolder();
  for (const [index, file] of chain.entries()) {
    if (chain.indexOf(file) < index) continue;
    const next = chain[index + 1] && path.relative(path.dirname(file), chain[index + 1]);
    mkdirSync(path.join(baseDir, path.dirname(file)), { recursive: true });
    writeFileSync(
      path.join(baseDir, `${file}.ts`),
      next ? `import type { Shape } from './${next}';` : '',
    );
  }
  const { tsConfig: _, ...options } = config.options;
  const ruleSet = { forbidden: config.forbidden };
  const { output } = await cruise(['.'], { ...options, baseDir, ruleSet, validate: true });
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

test.each([
  ['judge/host/a lib/base/b', ['judge-is-a-library']],
  ['judge/contract/a judge/host/b', ['only-from-lower-rows']],
  ['judge/sandbox/a judge/languages/b', ['only-from-lower-rows']],
  ['lib/problems/a lib/submissions/b', ['only-from-lower-rows']],
  ['lib/sets/a lib/profiles/b', ['only-from-lower-rows']],
  ['app/a lib/loose', ['needs-a-row']],
  ['lib/base/a lib/base/b lib/base/a', ['no-cycle']],
  ['lib/base/a app/b', ['logic-knows-no-pages']],
  ['lib/base/a bin/b', ['logic-knows-no-pages']],
  ['app/a bin/b', ['pages-know-no-entry-points']],
  ['app/a judge/host/b', ['pages-take-only-the-contract']],
  ['bin/worker lib/jobs/a lib/db/b', ['worker-opens-no-database']],
  ['bin/a app/b lib/submissions/c lib/problems/d judge/host/e judge/contract/f', []],
  ['app/a judge/contract/b', []],
])('the imports %s break %j', async (chain, broken) => {
  expect(await rulesBrokenBy(chain.split(' '))).toEqual(broken);
});
