import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Notice } from '@/app/_components/feedback';
import { TextBlock } from '@/app/_components/text-block';
import { CasePicker } from '@/app/problems/[slug]/results/case-picker';
import type { Toolset } from '../program-editor';

export function StarterPreview({
  languages,
  starters,
  error,
}: Toolset & { error?: string }): ReactNode {
  const t = useTranslations('admin.spec');
  const [selected, setSelected] = useState(0);
  return (
    <div className="space-y-2 border-t pt-3">
      <CasePicker
        icons={languages.map(() => null)}
        nameOf={(number) => languages[number - 1].name}
        selected={selected}
        onSelect={setSelected}
      />
      {error ? (
        <Notice tone="bad">{error}</Notice>
      ) : (
        <TextBlock label={t('starter')} text={starters[languages[selected].id] ?? t('noStarter')} />
      )}
    </div>
  );
}
