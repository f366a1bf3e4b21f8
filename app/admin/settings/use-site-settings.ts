import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useFetched } from '@/app/_client/use-fetched';
import type { SiteSettings } from '@/lib/schemas';

type Some = Partial<SiteSettings>;
type Key = keyof SiteSettings;

/**
 * Only what differs is sent, with the value that it replaces. So a save never undoes another
 * admin's change: one to another setting stays, and one to the same setting is shown first.
 */
export function useSiteSettings(inPage: SiteSettings) {
  const api = useApi();
  const router = useRouter();
  const [answered, setAnswered] = useState<SiteSettings | null>(null);
  // Back brings a page back as it was made.
  const fetched = useFetched('GET /settings', {}).reply;
  const stored = answered ?? fetched ?? inPage;
  const [{ changes, base }, setEdit] = useState<Record<'changes' | 'base', Some>>({
    changes: {},
    base: {},
  });
  const [outcome, setOutcome] = useState<'saved' | Key[] | null>(null);

  function change<Name extends Key>(key: Name, value: SiteSettings[Name]): void {
    const replaced = key in changes ? base[key] : stored[key];
    const { [key]: _earlier, ...others } = changes;
    const wanted = value === stored[key] ? others : { ...others, [key]: value };
    setEdit({ changes: wanted, base: { ...base, [key]: replaced } });
    if (outcome === 'saved') setOutcome(null);
  }

  async function save(): Promise<void> {
    try {
      setAnswered(await api('PATCH /settings', { body: { ...changes, base } }));
      setEdit({ changes: {}, base: {} });
      setOutcome('saved');
      router.refresh();
    } catch (error) {
      if (!isRefused(error, 'settingChanged')) throw error;
      const theirs = await api('GET /settings', {});
      setAnswered(theirs);
      setEdit({ changes, base: theirs });
      setOutcome((Object.keys(changes) as Key[]).filter((key) => theirs[key] !== base[key]));
    }
  }

  return {
    stored,
    settings: { ...stored, ...changes },
    isSaved: outcome === 'saved',
    /** Those that another admin changed meanwhile. The next save replaces them. */
    conflicts: Array.isArray(outcome) ? outcome.filter((key) => key in changes) : [],
    change,
    save,
  };
}
