import type { ReactNode } from 'react';
import { can } from '@/lib/access/policy';
import { readSetsStamp } from '@/lib/sets/live';
import { listSets } from '@/lib/sets/sets';
import { BrowserMessages } from '../_server/browser-messages';
import type { ClassVisit } from '../_server/class-visit';
import { CalendarLine } from './calendar-line';
import { EditSet } from './form/edit-set';
import { LiveSets } from './live-sets';
import { SetCards, StaffSetList } from './set-lists';

/** The body of a class's first page. */
export async function ClassSets({ visit }: { visit: ClassVisit }): Promise<ReactNode> {
  const { services, person, classroom } = visit;
  const scope = { classId: classroom.id };
  const stamp = await readSetsStamp(services, person);
  const sets = await listSets(services, visit, scope);
  return (
    <>
      <LiveSets {...stamp} />
      {can(person, 'teachClass', scope) && !classroom.archivedAt && (
        <BrowserMessages part="admin">
          <EditSet {...scope} />
        </BrowserMessages>
      )}
      {can(person, 'assistClass', scope) ? (
        <StaffSetList sets={sets} />
      ) : (
        <SetCards sets={sets} signedIn />
      )}
      {sets.length > 0 && !classroom.archivedAt && <CalendarLine />}
    </>
  );
}
