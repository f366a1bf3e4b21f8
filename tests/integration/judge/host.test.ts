import { symlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findOnPath } from '../../../scripts/find-program.js';
import { tempFolder } from '../../support/folders';
import { needs } from '../../support/needs';
import { LACK, SUITES_THAT_JUDGE } from '../../support/suites-that-judge';
import { createTestJudge } from './open-judge';

const name = `${LACK}, which the suites ${SUITES_THAT_JUDGE.join(', ')} need,`;

test.runIf(needs(name, !LACK, 'sudo scripts/setup.sh'))(
  'Python and C work, also where the compiler on the PATH is a link in a folder that no sandbox sees',
  async () => {
    const folder = tempFolder();
    symlinkSync(findOnPath('gcc'), `${folder}/gcc`);
    vi.stubEnv('PATH', `${folder}:${process.env.PATH}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { languages } = await createTestJudge({ onlyLanguages: ['python', 'c'] }, onTestFinished);
    expect(languages.filter(({ available }) => available)).toMatchObject([
      { id: 'python' },
      { id: 'c' },
    ]);
  },
);
