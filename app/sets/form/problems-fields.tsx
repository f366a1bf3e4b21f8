import uniqBy from 'lodash/uniqBy.js';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useFetched } from '@/app/_client/use-fetched';
import { Notice } from '@/app/_components/feedback';
import { SelectField } from '@/app/_components/fields';
import { ProblemOrder } from '@/app/admin/tracks/problem-order';
import { type Choosable, ProblemPicker } from './problem-picker';

const MOST_TRACKS = 200;

interface ProblemsFieldsProps {
  /** Those that the set has now. */
  stored: Choosable[];
  chosen: string[];
  /** It is given a function, since a track's problems arrive after a wait. */
  onChange: (change: (chosen: string[]) => string[]) => void;
}

/** A set's problems: found by search or taken from a track, and put in order. */
export function ProblemsFields({ stored, chosen, onChange }: ProblemsFieldsProps): ReactNode {
  const t = useTranslations('admin.sets.fromTrack');
  const api = useApi();
  const { error, perform } = useAction();
  const tracks = useFetched('GET /tracks', { query: { limit: MOST_TRACKS } }).reply?.items ?? [];
  const [added, setAdded] = useState<Choosable[]>([]);
  const known = uniqBy([...stored, ...added], 'slug');
  const learn = (problems: Choosable[]) => setAdded((old) => [...old, ...problems]);

  async function addTrack(slug: string): Promise<void> {
    const { problems } = await api('GET /tracks/{slug}', { params: { slug } });
    learn(problems);
    onChange((old) => [...new Set([...old, ...problems.map((problem) => problem.slug)])]);
  }

  return (
    <div className="grid gap-4 md:grid-cols-2">
      <ProblemPicker
        known={known}
        chosen={chosen}
        onChange={(slugs, ticked) => {
          learn([ticked]);
          onChange(() => slugs);
        }}
      />
      <div className="min-w-0 space-y-3">
        {tracks.length > 0 && (
          <SelectField
            label={t('label')}
            options={['', ...tracks.map(({ slug }) => slug)]}
            nameOf={(slug) => tracks.find((track) => track.slug === slug)?.title ?? t('choose')}
            value=""
            onChange={(slug) => slug && perform(() => addTrack(slug))}
          />
        )}
        {error && <Notice tone="bad">{error}</Notice>}
        <ProblemOrder
          slugs={chosen}
          titleOf={(slug) => known.find((each) => each.slug === slug)?.title ?? slug}
          onChange={(slugs) => onChange(() => slugs)}
        />
      </div>
    </div>
  );
}
