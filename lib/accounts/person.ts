import type { MembershipFacts } from '../access/facts';
import type { Role } from '../db/generated/enums';

/** Someone who is signed in. */
export interface Person {
  id: string;
  name: string;
  role: Role;
  memberships: MembershipFacts[];
  /** The class that they are viewing as a learner. The two fields above are then lowered. */
  learnerViewOf?: number;
}

export const PERSON_FIELDS = {
  id: true,
  name: true,
  role: true,
  memberships: { select: { classId: true, role: true }, orderBy: { classId: 'asc' } },
} as const;
