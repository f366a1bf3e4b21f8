// Staff can look at the site as a learner of their class does. It is safe for the browser.
import type { Asker } from './facts';
import { actsAs } from './roles';

/** It holds the class's id. The browser sets it, and nothing signs it, since it only takes rights away. */
export const LEARNER_VIEW_COOKIE = 'nemo.learner-view';

/** Where the person is a learner they stay one, or this would lift the limits of that class's exam. */
export function inLearnerView<Viewer extends NonNullable<Asker>>(
  person: Viewer,
  classId: number,
): Viewer {
  if (!actsAs(person, 'assistant', { classId })) return person;
  const kept = person.memberships.filter(
    (held) => held.role === 'learner' && held.classId !== classId,
  );
  const memberships = [...kept, { classId, role: 'learner' }];
  return { ...person, role: 'learner', memberships, learnerViewOf: classId };
}
