import { ListFilter } from 'lucide-react';
import Form from 'next/form';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/button';
import { VERDICTS } from '@/judge/contract/verdict';
import type { SubmissionFilters } from '@/lib/schemas';
import type { Names } from './names';

export function FilterForm({
  path,
  filters,
  names,
}: {
  path: string;
  filters: SubmissionFilters;
  names: Names;
}): ReactNode {
  const t = useTranslations('learners.submissions');
  const verdicts = useTranslations('verdicts');
  const choices = { ...names, verdict: new Map(VERDICTS.map((id) => [id, verdicts(id)])) };
  return (
    <Form
      action={path}
      role="search"
      className="grid grid-cols-2 items-end gap-3 md:grid-cols-[repeat(4,1fr)_auto]"
    >
      <label className="space-y-1">
        <span className="caption block">{t('user')}</span>
        <input
          name="user"
          defaultValue={filters.user}
          maxLength={80}
          placeholder={t('any')}
          className="field h-8"
        />
      </label>
      {(['problem', 'language', 'verdict'] as const).map((field) => (
        <label key={field} className="space-y-1">
          <span className="caption block">{t(field)}</span>
          <select name={field} defaultValue={filters[field]} className="field h-8 py-0">
            <option value="">{t('any')}</option>
            {[...choices[field]].map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button className={`${buttonClass('plain')} max-md:col-span-2`}>
        <ListFilter className="size-4" />
        {t('filter')}
      </button>
    </Form>
  );
}
