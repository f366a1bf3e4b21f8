import type { Asker } from '@/lib/access/facts';
import { can } from '@/lib/access/policy';
import type { ClassDuty } from '@/lib/access/set-rules';
import type { Messages } from '@/lib/i18n/messages';
import type { ProblemSet } from '@/lib/schemas';

interface SetTab {
  name: keyof Messages['sets']['tabs'];
  path: string;
  duty: ClassDuty;
  /** Only sets of this kind have it. */
  kind?: ProblemSet['kind'];
}

const TABS: SetTab[] = [
  { name: 'progress', path: '', duty: 'assistClass' },
  { name: 'live', path: '/live', duty: 'assistClass', kind: 'exam' },
  { name: 'extensions', path: '/extensions', duty: 'assistClass' },
  { name: 'similarity', path: '/similarity', duty: 'assistClass' },
  { name: 'failures', path: '/failures', duty: 'assistClass' },
];

/** For navigation. Each page turns others away itself. */
export function setTabsFor(person: Asker, set: ProblemSet): SetTab[] {
  return TABS.filter(({ duty, kind = set.kind }) => kind === set.kind && can(person, duty, set));
}
