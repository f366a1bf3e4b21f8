import type { Client } from './client';
import type { Server } from './server';

/** A new class with a teacher, an assistant and learners, and an outsider who is in no class. */
export async function createClass(server: Server, { name = 'Algorithms', learners = 2 } = {}) {
  const [admin, teacher, assistant, outsider, ...members] = await Promise.all([
    server.admin(),
    ...Array.from({ length: 3 + learners }, () => server.learner()),
  ]);
  const { id, joinCode } = await admin.ok('POST', '/classes', { name });
  const path = `/classes/${id}`;
  const add = (person: Client, role = 'learner') =>
    admin.ok('PUT', `${path}/members/${encodeURIComponent(person.name)}`, { role });
  await add(teacher, 'teacher');
  await add(assistant, 'assistant');
  for (const learner of members) await add(learner);

  /** By default it is homework with one problem, open from now and never due. */
  const createSet = (terms: object = {}) =>
    teacher.ok('POST', '/sets', {
      classId: id,
      title: 'Set',
      problems: ['rotate-image'],
      ...terms,
    });
  const people = { admin, teacher, assistant, learners: members, outsider };
  return { id: id as number, joinCode: joinCode as string, path, ...people, add, createSet };
}

export type TestClass = Awaited<ReturnType<typeof createClass>>;
