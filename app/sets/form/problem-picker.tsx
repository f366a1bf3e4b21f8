import differenceBy from 'lodash/differenceBy.js';
import uniqBy from 'lodash/uniqBy.js';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useProblemSearch } from '@/app/_client/use-problem-search';
import { Notice, Waiting } from '@/app/_components/feedback';
import { StateBadge } from '@/app/_components/state-badge';
import type { ProblemSummary } from '@/lib/schemas';

export type Choosable = Pick<ProblemSummary, 'slug' | 'title' | 'state'>;

interface ProblemPickerProps {
  /** Those that were chosen before. The others come from the server, a page at a time. */
  known: Choosable[];
  /** Slugs, in the order in which they were ticked. */
  chosen: string[];
  /** `toggled` was just ticked or unticked. */
  onChange: (chosen: string[], toggled: Choosable) => void;
}

export function ProblemPicker({ known, chosen, onChange }: ProblemPickerProps): ReactNode {
  const t = useTranslations('admin.sets');
  const words = useTranslations();
  const [sought, setSought] = useState('');
  const [ticked, setTicked] = useState<Choosable[]>([]);
  const { reply, error } = useProblemSearch(sought);
  const found = reply?.items ?? [];
  const beyond = reply ? reply.total - found.length : 0;
  // With no search, whatever was chosen is there to be unticked, even from beyond the first page.
  const others = reply && !sought.trim() ? differenceBy([...known, ...ticked], found, 'slug') : [];
  const shown = [...uniqBy(others, 'slug'), ...found];

  function toggle(problem: Choosable): void {
    const { slug } = problem;
    setTicked([...ticked, problem]);
    onChange(
      chosen.includes(slug) ? chosen.filter((each) => each !== slug) : [...chosen, slug],
      problem,
    );
  }

  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="caption">{t('choose', { count: chosen.length })}</legend>
      <input
        type="search"
        aria-label={t('filter')}
        placeholder={t('filter')}
        className="field"
        maxLength={80}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div className="max-h-64 divide-y overflow-y-auto rounded-lg border text-sm">
        {!reply && !error && (
          <div className="px-3 py-2">
            <Waiting>{words('common.loading')}</Waiting>
          </div>
        )}
        {reply && shown.length === 0 && <p className="px-3 py-2 text-muted">{t('noMatch')}</p>}
        {shown.map(({ slug, title, state }) => (
          <label key={slug} className="flex items-center gap-2 px-3 py-2 hover:bg-sunken/50">
            <input
              type="checkbox"
              className="size-4 shrink-0 accent-accent"
              checked={chosen.includes(slug)}
              onChange={() => toggle({ slug, title, state })}
            />
            <span className="wrap-anywhere">{title}</span>
            {state !== 'published' && <StateBadge state={state} />}
            <span className="ml-auto font-semibold text-accent tabular-nums">
              {chosen.indexOf(slug) + 1 || ''}
            </span>
          </label>
        ))}
        {beyond > 0 && (
          <p className="px-3 py-2 text-muted">{words('problemList.more', { count: beyond })}</p>
        )}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
    </fieldset>
  );
}
