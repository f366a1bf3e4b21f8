import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Notice } from '@/app/_components/feedback';
import { CheckField, NumberField, SelectField, TextField } from '@/app/_components/fields';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import type { Shape } from '@/judge/contract/shapes';
import type { Generation, ProblemDetail } from '@/lib/schemas';
import type { GenerationOptions } from '@/lib/test-cases/generation-options';
import { PreviewButton } from './preview-button';

interface GenerateFormProps {
  problem: ProblemDetail;
  options: GenerationOptions;
  onPreview: (generation: Generation) => void;
}

export function GenerateForm({ problem, options, onPreview }: GenerateFormProps): ReactNode {
  const t = useTranslations('admin.generate');
  const hasSpec = hasInputSpec(problem.rules);
  const [byGenerator, setByGenerator] = useState(!hasSpec);
  const [shape, setShape] = useState<Shape>('random');
  const [sizes, setSizes] = useState(options.sizes.map(({ suggested }) => suggested));
  const [word, setWord] = useState('random');
  const [typedSizes, setTypedSizes] = useState(sizes.join(' ') || '10');
  const [count, setCount] = useState(5);
  const [seed, setSeed] = useState(1);
  if (!problem.canSearch) return <Notice tone="info">{t('impossible')}</Notice>;

  const recipe = byGenerator
    ? { shape: word.trim(), sizes: typedSizes.trim().split(/\s+/).map(Number) }
    : // A request always has a size, even if the input has none.
      { shape, sizes: sizes.length > 0 ? sizes : [1] };
  const isComplete = [...recipe.sizes, count, seed].every(Number.isInteger);
  return (
    <div className="space-y-4">
      {hasSpec && options.hasGenerator && (
        <CheckField label={t('byGenerator')} value={byGenerator} onChange={setByGenerator} />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        {byGenerator ? (
          <>
            <TextField label={t('shape')} hint={t('wordHint')} value={word} onChange={setWord} />
            <TextField
              label={t('sizes')}
              hint={t('sizesHint')}
              value={typedSizes}
              onChange={setTypedSizes}
            />
          </>
        ) : (
          <>
            <SelectField
              label={t('shape')}
              options={options.shapes}
              nameOf={(each) => t(`shapes.${each}`)}
              value={shape}
              onChange={setShape}
            />
            {options.sizes.map(
              ({ name, min, max, powerOfTwo = false }, index) =>
                min < max && (
                  <NumberField
                    key={name}
                    label={t('size', { name })}
                    hint={t('range', { min, max, powerOfTwo: `${powerOfTwo}` })}
                    value={sizes[index]}
                    onChange={(size) => setSizes(sizes.with(index, size))}
                  />
                ),
            )}
          </>
        )}
        <NumberField label={t('count')} hint={t('countHint')} value={count} onChange={setCount} />
        <NumberField label={t('seed')} hint={t('seedHint')} value={seed} onChange={setSeed} />
      </div>
      {!isComplete && <Notice tone="info">{t('wholeNumbers')}</Notice>}
      <PreviewButton
        disabled={!isComplete}
        onClick={() => onPreview({ ...recipe, count, seed, byGenerator })}
      />
    </div>
  );
}
