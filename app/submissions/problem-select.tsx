'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useState } from 'react';
import { useProblemSearch } from '../_client/use-problem-search';
import { FaultText } from '../_components/fields';

export type ProblemOption = { slug: string; title: string };

interface ProblemSelectProps {
  /** The first problems of the site. */
  first: ProblemOption[];
  /** If there are more, a search fills the list. */
  total: number;
  initial?: ProblemOption;
}

export function ProblemSelect({ first, total, initial }: ProblemSelectProps): ReactNode {
  const t = useTranslations();
  const id = useId();
  const [sought, setSought] = useState('');
  const [chosen, setChosen] = useState(initial);
  const { reply, error } = useProblemSearch(sought.trim() ? sought : null);
  const found = reply?.items ?? first;
  const beyond = (reply?.total ?? total) - found.length;
  const isListed = !chosen || found.some(({ slug }) => slug === chosen.slug);
  const options = isListed ? found : [chosen, ...found];
  return (
    <div className="min-w-0 space-y-1">
      <label htmlFor={id} className="caption block">
        {t('learners.submissions.problem')}
      </label>
      {total > first.length && (
        <input
          type="search"
          maxLength={80}
          aria-label={t('problemList.searchLabel')}
          placeholder={t('problemList.searchLabel')}
          className="field h-8"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <select
        id={id}
        name="problem"
        className="field h-8 py-0"
        value={chosen?.slug ?? ''}
        onChange={({ target }) => setChosen(options.find(({ slug }) => slug === target.value))}
      >
        <option value="">
          {reply ? t('problemList.count', { total: reply.total }) : t('learners.submissions.any')}
        </option>
        {options.map(({ slug, title }) => (
          <option key={slug} value={slug}>
            {title}
          </option>
        ))}
        {beyond > 0 && <option disabled>{t('problemList.more', { count: beyond })}</option>}
      </select>
      <FaultText>{error}</FaultText>
    </div>
  );
}
