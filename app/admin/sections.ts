import type { Asker } from '@/lib/access/facts';
import { can, type Duty, SITE } from '@/lib/access/policy';

const SECTIONS = [
  { name: 'problems', href: '/admin', section: '/admin/problems', duty: 'writeProblems' },
  { name: 'tracks', href: '/admin/tracks', duty: 'administer' },
  { name: 'sets', href: '/admin/sets', duty: 'reviewWork' },
  { name: 'submissions', href: '/admin/submissions', duty: 'reviewWork' },
  { name: 'people', href: '/admin/people', duty: 'managePeople' },
  { name: 'health', href: '/admin/health', duty: 'administer' },
  { name: 'log', href: '/admin/log', duty: 'administer' },
  { name: 'settings', href: '/admin/settings', duty: 'administer' },
] as const satisfies { name: string; href: string; section?: string; duty: Duty }[];

/** For navigation. Each page turns others away itself. */
export function adminSectionsFor(person: Asker): (typeof SECTIONS)[number][] {
  return SECTIONS.filter(({ duty }) => can(person, duty, SITE));
}
