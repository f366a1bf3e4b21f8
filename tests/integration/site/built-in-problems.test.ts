import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { embeddedWorker } from '@/bin/server/local-worker';
import { loadFolder } from '@/lib/problems/built-in';
import { readProblemFolder } from '@/lib/problems/folder';
import { openProblem } from '@/lib/problems/open-problem';
import { appendVersion } from '@/lib/problems/versions';
import { deleteTests } from '@/lib/test-cases/deletions';
import { updateTest } from '@/lib/test-cases/edit-test';
import { listTests } from '@/lib/test-cases/read';
import { ROOT } from '../../support/cli';
import { HANGUL, inCp949 } from '../../support/encodings';
import { tempFolder } from '../../support/folders';
import { openServices } from '../../support/services';

const SLUG = 'rotate-image';

function copyProblem() {
  const folder = path.join(tempFolder(), SLUG);
  cpSync(path.join(ROOT, 'problems', SLUG), folder, { recursive: true });
  return folder;
}

test("loading again follows the folder, and after an admin's edit only adds the tests that are new", async () => {
  const home = tempFolder();
  mkdirSync(path.join(home, 'data'));
  const services = await openServices(home, { NEMO_LANGUAGES: 'typescript' });
  const { db, scheduler } = services;
  const worker = embeddedWorker(services.settings, scheduler, services.log);
  onTestFinished(() => worker.stop({ drains: false }));
  await worker.start();

  const folder = copyProblem();
  const testsFile = path.join(folder, 'tests.yaml');
  writeFileSync(testsFile, '');
  const addToFolder = (name, input) =>
    appendFileSync(testsFile, `- { name: ${name}, input: '${input}' }\n`);
  const open = () => openProblem({ services, person: { role: 'admin' }, locale: 'en' }, SLUG);
  async function load() {
    await loadFolder(db, folder, { execute: (job) => scheduler.ask(job, null) });
    const tests = (await listTests(await open())).map(({ name }) => name);
    return { problems: await db.problem.count(), versions: await db.problemVersion.count(), tests };
  }

  addToFolder('one', '[[1]]');
  await Promise.all([load(), load()]);
  expect(await load()).toEqual({ problems: 1, versions: 1, tests: ['one'] });

  // As after an upgrade whose reading of the same files differs.
  await db.builtInProblem.updateMany({ data: { digest: 'another', stamp: null } });
  expect(await load()).toEqual({ problems: 1, versions: 1, tests: ['one'] });

  addToFolder('two', '[[2]]');
  expect(await load()).toEqual({ problems: 1, versions: 2, tests: ['one', 'two'] });

  const [one, two] = await listTests(await open());
  await deleteTests(await open(), [one.id]);
  await expect(deleteTests(await open(), [two.id])).rejects.toMatchObject({ key: 'lastTest' });
  addToFolder('three', '[[3]]');
  addToFolder('again', '[[1]]');
  await load();
  expect(await load()).toEqual({ problems: 1, versions: 4, tests: ['two', 'three'] });

  // A problem from before two tests of one name were refused.
  const { problemId, version } = await open();
  const twins = version.tests.map((test) => ({ ...test, name: 'twin' }));
  await appendVersion(db, problemId, { ...version, tests: twins });
  const change = async (fields) => updateTest(await open(), twins[1].id, fields, { cut: false });
  expect(await change({ name: 'twin', input: '[[4]]' })).toMatchObject({ expected: '[[4]]' });
  await change({ name: 'apart' });
  expect((await load()).tests).toEqual(['twin', 'apart']);
});

test("a problem's files may be in UTF-16 or CP949, with CRLF", () => {
  const folder = copyProblem();
  const statement = path.join(folder, 'statement.ko.md');
  writeFileSync(statement, `${HANGUL}\n`);
  const asUtf8 = readProblemFolder(folder);

  writeFileSync(statement, inCp949(`${HANGUL}\r\n`));
  for (const name of ['problem.yaml', 'tests.yaml', 'solutions/reference.ts']) {
    const text = readFileSync(path.join(folder, name), 'utf8').replaceAll('\n', '\r\n');
    writeFileSync(path.join(folder, name), `\ufeff${text}`, 'utf16le');
  }
  expect(readProblemFolder(folder)).toEqual(asUtf8);

  writeFileSync(statement, Buffer.from([0xff, 0xd8, 0xff]));
  expect(() => readProblemFolder(folder)).toThrow('statement.ko.md is not text');
});
