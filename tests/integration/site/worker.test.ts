import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { programOf } from '../judge/open-judge';
import { SUM } from '../judge/table/tasks';

test.skipIf(process.platform === 'win32')(
  'a worker stops quietly when its server goes just before it writes',
  async () => {
    const options = {
      sandbox: { name: 'portable', cacheDir: tempFolder(), secrets: [] },
      onlyLanguages: ['javascript'],
      timeFactor: 1,
      slots: 1,
    };
    const worker = fork(path.join(ROOT, 'dist/worker.js'), [JSON.stringify(options)], {
      serialization: 'advanced',
      execArgv: [],
      silent: true,
    });
    const ending = Promise.all([once(worker, 'exit'), text(worker.stderr)]);
    expect(await once(worker, 'message')).toMatchObject([{ type: 'ready' }, undefined]);

    const program = {
      ...programOf('javascript', ''),
      files: [{ name: 'a', content: { hash: 'a' } }],
    };
    const job = { kind: 'judge', rules: SUM.rules, program, tests: [] };
    worker.kill('SIGSTOP');
    await promisify(worker.send).call(worker, { type: 'job', jobId: 'first', job });
    worker.disconnect();
    await once(worker, 'disconnect');
    worker.kill('SIGCONT');
    expect(await ending).toEqual([[0, null], '']);
  },
);
