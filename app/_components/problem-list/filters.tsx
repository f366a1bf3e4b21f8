'use client';

import { LoaderCircle, Search } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useOptimistic, useState, useTransition } from 'react';
import { withQuery } from '@/app/leaderboard/address';
import type { ProblemQuery } from '@/lib/schemas';
import { DIFFICULTIES, PROBLEM_SORTS, STATUS_FILTERS } from '@/lib/schemas/problem-choices';
import { useTagName } from '../badges';
import { buttonClass } from '../button';

type Choice = 'tag' | 'track' | 'difficulty' | 'status' | 'state' | 'sort';
type Option = [value: string, name: string];

interface ProblemFiltersProps {
  path: string;
  query: ProblemQuery;
  /** Whose they are: a signed-in reader also filters by `status`, and the admins' list by `state`. */
  extra?: 'status' | 'state';
  topics: string[];
  tracks: { slug: string; title: string }[];
}

function useOptions({ topics, tracks }: ProblemFiltersProps): Record<Choice, Option[]> {
  const t = useTranslations();
  const locale = useLocale();
  const nameOf = useTagName();
  return {
    tag: topics
      .map((tag): Option => [tag, nameOf(tag)])
      .sort(([, one], [, other]) => one.localeCompare(other, locale)),
    track: tracks.map(({ slug, title }) => [slug, title]),
    difficulty: DIFFICULTIES.map((id) => [id, t(`difficulties.${id}`)]),
    status: STATUS_FILTERS.map((id) => [id, t(`problemList.statuses.${id}`)]),
    state: (['draft', 'published', 'archived'] as const).map((id) => [id, t(`states.${id}`)]),
    sort: PROBLEM_SORTS.map((id) => [id, t(`problemList.sorts.${id}`)]),
  };
}

/** Each change is a new address, so Back undoes it. Until its script has come, it is a plain form. */
export function ProblemFilters(props: ProblemFiltersProps): ReactNode {
  const { path, query, extra } = props;
  const t = useTranslations('problemList');
  const router = useRouter();
  const options = useOptions(props);
  const nameOfTag = useTagName();
  const [isPending, startTransition] = useTransition();
  const [shown, show] = useOptimistic(query);
  // The field follows the address without being made anew, which would take its focus.
  const [field, setField] = useState({ applied: query.search, typed: query.search ?? '' });
  if (field.applied !== query.search)
    setField({ applied: query.search, typed: query.search ?? '' });

  function apply(change: Partial<Record<Choice | 'search', string>>): void {
    const next = { ...shown, search: field.typed.trim(), cursor: undefined, ...change };
    startTransition(() => {
      show(next as ProblemQuery);
      router.push(withQuery(path, next), { scroll: false });
    });
  }

  function renderChoice(name: Choice): ReactNode {
    const value = shown[name] ?? '';
    const isOffered =
      options[name].length > 0 && ((name !== 'status' && name !== 'state') || name === extra);
    if (!isOffered && !value) return null;
    // What the address asks for is shown, even if no problem has it.
    const isListed = !value || options[name].some(([each]) => each === value);
    return (
      <label key={name} className="min-w-0 flex-1 basis-32 space-y-1">
        <span className="caption block">{t(name)}</span>
        <select
          name={name}
          value={value}
          onChange={({ target }) => apply({ [name]: target.value })}
          className="field h-9 truncate py-0"
        >
          <option value="">{t(name === 'sort' ? 'usualOrder' : 'any')}</option>
          {!isListed && <option value={value}>{name === 'tag' ? nameOfTag(value) : value}</option>}
          {options[name].map(([each, label]) => (
            <option key={each} value={each}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <form
      role="search"
      action={path}
      aria-busy={isPending}
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        apply({});
      }}
    >
      <div className="flex items-center gap-2">
        <input
          type="search"
          name="search"
          maxLength={80}
          autoComplete="off"
          aria-label={t('searchLabel')}
          placeholder={t('placeholder')}
          className="field h-9 min-w-0"
          value={field.typed}
          onChange={({ target }) => setField({ ...field, typed: target.value })}
        />
        <button className={`${buttonClass('plain')} h-9`}>
          {isPending ? (
            <LoaderCircle className="size-4 animate-spin" />
          ) : (
            <Search className="size-4" />
          )}
          {t('search')}
        </button>
      </div>
      <div className="flex flex-wrap gap-x-3 gap-y-2">
        {(Object.keys(options) as Choice[]).map(renderChoice)}
      </div>
    </form>
  );
}
