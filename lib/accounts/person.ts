import type { Role } from '../db/generated/enums';

/** Someone who is signed in. */
export interface Person {
  id: string;
  name: string;
  role: Role;
}

export const PERSON_FIELDS = { id: true, name: true, role: true } as const;
