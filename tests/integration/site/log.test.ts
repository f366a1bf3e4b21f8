import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { createLog } from '@/bin/log';
import { messageOf } from '@/judge/host/setup-error';
import { tempFolder } from '../../support/folders';
import { openServices } from '../../support/services';

const PRIVATE = 'hunter2';

/** What is written for an error, both as itself and as the reason why a job failed. */
function logged(err: unknown) {
  const output = new PassThrough();
  createLog({ logLevel: 'info' }, output).error(
    { err, reason: messageOf(err), submissionId: 7 },
    'Failed',
  );
  return output.read().toString();
}

function thrownBy(action: () => unknown) {
  return Promise.resolve()
    .then(action)
    .then(
      () => expect.unreachable(),
      (error) => error,
    );
}

test("an error of Prisma's is logged without the arguments that it quotes", async () => {
  const { db } = await openServices(tempFolder());
  const error = await thrownBy(() =>
    db.draft.create({ data: { source: `print(${PRIVATE})`, language: 5 } }),
  );
  expect(error.message).toContain(PRIVATE);
  expect(logged(error)).not.toContain(PRIVATE);
  expect(JSON.parse(logged(error))).toMatchObject({
    level: 'error',
    submissionId: 7,
    err: {
      type: 'PrismaClientValidationError',
      message: expect.stringContaining('draft.create()'),
      stack: expect.arrayContaining([expect.stringContaining('prisma')]),
    },
  });
});

test.each([
  ['broken JSON', () => thrownBy(() => JSON.parse(`{"a": ${PRIVATE}}`)), 'Unexpected token'],
  ['a quoted value', () => new Error(`invalid input: "a" ${PRIVATE} "b"`), 'invalid input'],
  ['a URL', () => new Error(`Can't reach redis://:a@${PRIVATE}@host`), "Can't reach redis://host"],
  ['later lines', () => new Error(`No build\n    at ${PRIVATE}`), 'No build'],
  ['a command', () => Object.assign(new Error('WRONGPASS'), { args: [PRIVATE] }), 'WRONGPASS'],
  ['a cause', () => new Error('outer', { cause: new Error(`inner '${PRIVATE}'`) }), 'inner'],
])('an error with %s keeps its gist and loses what is private', async (_what, make, gist) => {
  const line = logged(await make());
  expect(line).toContain(gist);
  expect(line).not.toContain(PRIVATE);
});

test('lines below the level are left out', () => {
  const output = new PassThrough();
  const log = createLog({ logLevel: 'warn' }, output);
  log.info('quiet');
  log.warn('loud');
  expect(JSON.parse(output.read().toString())).toMatchObject({ level: 'warn', msg: 'loud' });
});
