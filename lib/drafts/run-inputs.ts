import type { Person } from '../accounts/person';
import type { RunInputsToSave, SavedRunInputs } from '../schemas';
import type { Services } from '../services';
import { findWorkKey, nextRevision } from './guards';

export async function readRunInputs(
  services: Services,
  person: Person,
  slug: string,
  account?: string,
): Promise<SavedRunInputs> {
  const key = await findWorkKey(services, person, slug, account);
  const stored = await services.db.runInputs.findUnique({
    where: { userId_problemId_examId: { ...key, examId: 0 } },
  });
  return {
    inputs: stored && (JSON.parse(stored.inputs) as string[] | null),
    revision: stored?.revision ?? 0,
  };
}

export async function saveRunInputs(
  services: Services,
  person: Person,
  slug: string,
  save: RunInputsToSave,
): Promise<void> {
  const key = await findWorkKey(services, person, slug, save.account);
  const where = { userId_problemId_examId: { ...key, examId: 0 } };
  const inputs = JSON.stringify(save.inputs);
  await services.db.$transaction(async (transaction) => {
    const stored = await transaction.runInputs.findUnique({ where });
    const revision = nextRevision(stored && { text: stored.inputs, revision: stored.revision }, {
      text: inputs,
      revision: save.revision,
    });
    if (revision === null) return;
    await transaction.runInputs.upsert({
      where,
      create: { ...key, inputs, revision },
      update: { inputs, revision },
      select: { revision: true },
    });
  });
}
