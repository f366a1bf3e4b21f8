import { redirect } from 'next/navigation';
import { mayViewPeople } from '@/lib/accounts/visibility';
import { getVisit, type Visit } from '../_server/visit';

/** Sends a stranger to sign in first, if the site keeps its people out of their sight. */
export async function getBoardVisit(path: string): Promise<Visit> {
  const visit = await getVisit();
  if (!(await mayViewPeople(visit.services, visit.person)))
    redirect(`/sign-in?next=${encodeURIComponent(path)}`);
  return visit;
}
