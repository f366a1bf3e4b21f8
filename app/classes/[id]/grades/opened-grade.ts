// The grade that is open is kept in the address, so that Back from a submission returns to it.
import { useSearchParams } from 'next/navigation';

export interface OpenedGrade {
  username: string;
  /** Without it, all of the learner's sets. */
  setId?: number;
}

export function useOpenedGrade(): OpenedGrade | null {
  const search = useSearchParams();
  const username = search.get('learner');
  return username ? { username, setId: Number(search.get('set')) || undefined } : null;
}

/** Next follows the address without asking the server for the table again. */
export function openGrade(opened: OpenedGrade | null): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries({ learner: opened?.username, set: opened?.setId })) {
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, `${value}`);
  }
  history.replaceState(null, '', address);
}
