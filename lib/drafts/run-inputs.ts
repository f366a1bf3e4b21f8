import union from 'lodash/union.js';
import type { Person } from '../accounts/person';
import { MAX_KEPT_INPUTS } from '../base/limits';
import type { Queries } from '../db/database';
import type { RunInputsToSave, SavedRunInputs, WorkOwner } from '../schemas';
import type { Services } from '../services';
import { findReadableKey, findWork, nextRevision, NO_EXAM, type WorkKey } from './guards';

type Inputs = SavedRunInputs['inputs'];

const parse = (json: string) => JSON.parse(json) as Inputs;

function join(...lists: Inputs[]): Inputs {
  const own = lists.filter((list) => list !== null);
  return own.length > 0 ? union(...own).slice(0, MAX_KEPT_INPUTS) : null;
}

async function read(db: Queries, key: WorkKey): Promise<SavedRunInputs> {
  const stored = await db.runInputs.findUnique({ where: { userId_problemId_examId: key } });
  return { inputs: stored && parse(stored.inputs), revision: stored?.revision ?? 0 };
}

async function write(db: Queries, key: WorkKey, saved: SavedRunInputs): Promise<void> {
  const row = { ...saved, inputs: JSON.stringify(saved.inputs), isCarriedOver: false };
  await db.runInputs.upsert({
    where: { userId_problemId_examId: key },
    create: { ...key, ...row },
    update: row,
    select: { revision: true },
  });
}

/** An exam's inputs join the others once it is over. It keeps them too, since added time reopens it. */
async function carryOver({ db }: Services, key: WorkKey): Promise<void> {
  const where = { ...key, examId: { not: NO_EXAM }, isCarriedOver: false };
  if ((await db.runInputs.count({ where })) === 0) return;
  await db.$transaction(async (transaction) => {
    const rows = await transaction.runInputs.findMany({ where });
    const { inputs, revision } = await read(transaction, key);
    const joined = join(inputs, ...rows.map((row) => parse(row.inputs)));
    await transaction.runInputs.updateMany({ where, data: { isCarriedOver: true } });
    await write(transaction, key, { inputs: joined, revision: revision + 1 });
  });
}

export async function readRunInputs(
  services: Services,
  person: Person,
  slug: string,
  owner: WorkOwner,
): Promise<SavedRunInputs> {
  const key = await findReadableKey(services, person, slug, owner);
  if (key.examId === NO_EXAM) await carryOver(services, key);
  return read(services.db, key);
}

export async function saveRunInputs(
  services: Services,
  person: Person,
  slug: string,
  save: RunInputsToSave,
): Promise<void> {
  const { key, isInReach } = await findWork(services, person, slug, save);
  await services.db.$transaction(async (transaction) => {
    const stored = await read(transaction, key);
    const revision = nextRevision(
      stored.revision > 0 ? { ...stored, text: JSON.stringify(stored.inputs) } : null,
      { text: JSON.stringify(save.inputs), revision: save.revision },
    );
    if (revision === null) return;
    // The sender could not read what is there, so it must not replace it.
    const isUnseen = !isInReach && save.revision === undefined;
    const inputs = isUnseen ? join(stored.inputs, save.inputs) : save.inputs;
    await write(transaction, key, { inputs, revision });
  });
}
