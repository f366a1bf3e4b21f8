import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { embeddedWorker } from '@/bin/server/local-worker';
import { openBench } from '@/lib/problems/bench';
import { loadBuiltInProblems } from '@/lib/problems/built-in';
import { readProblemFolder } from '@/lib/problems/folder';
import { listTests } from '@/lib/tests/read';
import { deleteTest } from '@/lib/tests/tests';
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

test("loading again follows the folder, but never duplicates or undoes an admin's edits", async () => {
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
  const open = () => openBench({ services, person: { role: 'admin' }, locale: 'en' }, SLUG);
  async function load() {
    await loadBuiltInProblems(db, path.dirname(folder), (job) => scheduler.ask(job, null));
    const tests = (await listTests(await open())).map(({ name }) => name);
    return { problems: await db.problem.count(), versions: await db.problemVersion.count(), tests };
  }

  addToFolder('one', '[[1]]');
  await Promise.all([load(), load()]);
  expect(await load()).toEqual({ problems: 1, versions: 1, tests: ['one'] });

  addToFolder('two', '[[2]]');
  expect(await load()).toEqual({ problems: 1, versions: 2, tests: ['one', 'two'] });

  const [one, two] = await listTests(await open());
  await deleteTest(await open(), one.id);
  await expect(deleteTest(await open(), two.id)).rejects.toMatchObject({ key: 'lastTest' });
  addToFolder('three', '[[3]]');
  expect(await load()).toEqual({ problems: 1, versions: 3, tests: ['two'] });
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
