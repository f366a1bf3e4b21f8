import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/cli';

const RULE = 'import/no-restricted-paths';

// The rule needs no types, and reading them takes most of a lint run.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: [typescript.configs.disableTypeChecked] });

test.each([
  ['judge/host/hash.ts', '@/lib/base/paging', 'The judge is a library'],
  ['judge/contract/job.ts', '../host/hash', 'safe for the browser'],
  ['judge/sandbox/sandbox.ts', '../languages', 'knows no languages'],
  ['lib/base/paging.ts', '@/app/page', 'does not depend on pages'],
  ['lib/base/paging.ts', '@/bin/program', 'does not depend on pages'],
  ['app/page.tsx', '@/bin/program', 'through the services'],
  ['app/page.tsx', '@/judge/host/hash', 'only the contract'],
  ['bin/worker.ts', '@/lib/db/blobs', 'never opens the database'],
  ['app/page.tsx', '@/judge/contract/job', null],
  ['lib/base/paging.ts', '@/judge/host/hash', null],
])('%s importing %s: %s', async (filePath, imported, reason) => {
  const [{ messages }] = await eslint.lintText(`export * from '${imported}';\n`, { filePath });
  const expected = reason ? [{ ruleId: RULE, message: expect.stringContaining(reason) }] : [];
  expect(messages).toMatchObject(expected);
});
