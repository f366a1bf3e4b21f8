'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { lazyPart } from '@/app/_components/lazy-part';
import type { ProblemDetail } from '@/lib/schemas';
import { CasePicker } from './results/case-picker';

const FetchedReplay = lazyPart(
  async () => (await import('@/app/_components/replay/replay')).FetchedReplay,
  <div className="h-60.5" />,
);

/** The replay of each sample, in the statement. */
export function Illustration(problem: Pick<ProblemDetail, 'slug' | 'samples'>): ReactNode {
  const t = useTranslations('statement');
  const [selected, setSelected] = useState(0);
  return (
    <div className="card space-y-2 p-3">
      <CasePicker
        icons={problem.samples.map(() => null)}
        nameOf={(number) => t('sample', { number })}
        selected={selected}
        onSelect={setSelected}
      />
      <FetchedReplay
        key={selected}
        problem={problem}
        input={problem.samples[selected].input}
        height={192}
      />
    </div>
  );
}
