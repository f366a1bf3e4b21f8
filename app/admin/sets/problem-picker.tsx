import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { StateBadge } from '@/app/_components/state-badge';
import type { ProblemSummary } from '@/lib/schemas';

export type Choosable = Pick<ProblemSummary, 'slug' | 'title' | 'state'>;

interface ProblemPickerProps {
  problems: Choosable[];
  /** Slugs, in the order in which they were ticked. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function ProblemPicker({ problems, chosen, onChange }: ProblemPickerProps): ReactNode {
  const t = useTranslations('admin.sets');
  const [sought, setSought] = useState('');
  const part = sought.trim().normalize().toLowerCase();
  const shown = problems.filter(({ slug, title }) =>
    `${slug} ${title}`.normalize().toLowerCase().includes(part),
  );
  const toggle = (slug: string) =>
    onChange(chosen.includes(slug) ? chosen.filter((each) => each !== slug) : [...chosen, slug]);
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="caption">{t('choose', { count: chosen.length })}</legend>
      <input
        type="search"
        aria-label={t('filter')}
        placeholder={t('filter')}
        className="field"
        value={sought}
        onChange={({ target }) => setSought(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div className="max-h-64 divide-y overflow-y-auto rounded-lg border text-sm">
        {shown.length === 0 && <p className="px-3 py-2 text-muted">{t('noMatch')}</p>}
        {shown.map(({ slug, title, state }) => (
          <label key={slug} className="flex items-center gap-2 px-3 py-2 hover:bg-sunken/50">
            <input
              type="checkbox"
              className="size-4 shrink-0 accent-accent"
              checked={chosen.includes(slug)}
              onChange={() => toggle(slug)}
            />
            <span className="wrap-anywhere">{title}</span>
            {state !== 'published' && <StateBadge state={state} />}
            <span className="ml-auto font-semibold text-accent tabular-nums">
              {chosen.indexOf(slug) + 1 || ''}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
