import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/button';

interface ProblemOrderProps {
  slugs: string[];
  titleOf: (slug: string) => string;
  onChange: (slugs: string[]) => void;
}

export function ProblemOrder({ slugs, titleOf, onChange }: ProblemOrderProps): ReactNode {
  const t = useTranslations('admin.tracks');
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="caption">{t('fields.problems')}</legend>
      <ol className="max-h-76 divide-y overflow-y-auto rounded-lg border text-sm">
        {slugs.length === 0 && <li className="px-3 py-2 text-muted">{t('nothingChosen')}</li>}
        {slugs.map((slug, index) => {
          const name = titleOf(slug);
          const others = slugs.toSpliced(index, 1);
          const moveTo = (place: number) => onChange(others.toSpliced(place, 0, slug));
          return (
            <li key={slug} className="flex items-center py-0.5 pr-1 pl-3">
              <span className="mr-2 text-muted tabular-nums">{index + 1}</span>
              <span className="mr-auto wrap-anywhere">{name}</span>
              <IconButton
                label={t('moveUp', { name })}
                icon={ArrowUp}
                disabled={index === 0}
                onClick={() => moveTo(index - 1)}
              />
              <IconButton
                label={t('moveDown', { name })}
                icon={ArrowDown}
                disabled={index === others.length}
                onClick={() => moveTo(index + 1)}
              />
              <IconButton label={t('remove', { name })} icon={X} onClick={() => onChange(others)} />
            </li>
          );
        })}
      </ol>
    </fieldset>
  );
}
