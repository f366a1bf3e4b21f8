import type { Asker } from '@/lib/access/facts';
import { can } from '@/lib/access/policy';
import type { ClassDuty } from '@/lib/access/set-rules';

/** Each has its label under `classes.tabs`. */
const TABS = [
  { name: 'sets', path: '', duty: 'attendClass' },
  { name: 'leaderboard', path: '/leaderboard', duty: 'attendClass' },
  { name: 'grades', path: '/grades', duty: 'attendClass' },
  { name: 'members', path: '/members', duty: 'assistClass' },
  { name: 'settings', path: '/settings', duty: 'teachClass' },
] as const satisfies { name: string; path: string; duty: ClassDuty }[];

/** For navigation. Each page turns others away itself. */
export function classTabsFor(person: Asker, classId: number): (typeof TABS)[number][] {
  return TABS.filter(({ duty }) => can(person, duty, { classId }));
}
