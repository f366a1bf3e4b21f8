import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckField, NumberField, SelectField, TextField } from '@/app/_components/fields';
import { Section } from '@/app/_components/page';
import type { Limits } from '@/judge/contract/spec';
import { problemSummary } from '@/lib/schemas/problems';
import type { ProblemDraft } from './draft';

interface DetailsSectionProps {
  draft: ProblemDraft;
  isNew: boolean;
  onChange: (part: Partial<ProblemDraft>) => void;
}

function readTags(typed: string): string[] {
  return [...new Set(typed.split(',').map((tag) => tag.trim()))].filter(Boolean);
}

export function DetailsSection({ draft, isNew, onChange }: DetailsSectionProps): ReactNode {
  const t = useTranslations('admin.details');
  const difficulties = useTranslations('difficulties');
  const transfer = useTranslations('admin.transfer');
  const { rules } = draft;
  const limit = (key: keyof Limits) => (
    <NumberField
      label={t(key)}
      hint={t(`${key}Hint`)}
      path={`rules.limits.${key}`}
      value={rules.limits[key]}
      onChange={(value) =>
        onChange({ rules: { ...rules, limits: { ...rules.limits, [key]: value } } })
      }
    />
  );
  return (
    <Section title={t('title')}>
      <div className="card grid gap-4 p-4 sm:grid-cols-2 lg:grid-cols-4">
        {isNew && (
          <TextField
            label={t('slug')}
            hint={t('slugHint', { slug: draft.slug || '…' })}
            path="slug"
            className="col-span-full"
            value={draft.slug}
            onChange={(slug) => onChange({ slug })}
          />
        )}
        <NumberField
          label={t('points')}
          path="points"
          value={draft.points}
          onChange={(points) => onChange({ points })}
        />
        <SelectField
          label={t('difficulty')}
          options={problemSummary.shape.difficulty.options}
          nameOf={(each) => difficulties(each)}
          value={draft.difficulty}
          onChange={(difficulty) => onChange({ difficulty })}
        />
        {limit('cpuMs')}
        {limit('memoryMb')}
        <TextField
          label={t('tags')}
          hint={t('tagsHint')}
          path="tags"
          className="sm:col-span-2"
          value={draft.tags.join(', ')}
          onChange={(typed) => onChange({ tags: readTags(typed) })}
        />
        <TextField
          label={t('origin')}
          hint={t('originHint')}
          path="origin"
          className="sm:col-span-2"
          value={draft.origin ?? ''}
          onChange={(origin) => onChange({ origin: origin.trim() || null })}
        />
        <div className="col-span-full">
          <CheckField
            label={transfer('fromTests')}
            value={draft.counterexamplesFromTests}
            onChange={(counterexamplesFromTests) => onChange({ counterexamplesFromTests })}
          />
          <p className="text-xs text-muted">{transfer('fromTestsHint')}</p>
        </div>
      </div>
    </Section>
  );
}
