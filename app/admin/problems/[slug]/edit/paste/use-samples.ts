import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { detailOf, isRefused, useApi } from '@/app/_client/api';
import type { Editing } from '../draft';
import type { Sample } from './samples-dialog';

interface WaitingSamples extends Editing<Sample[]> {
  /** One that is refused goes on waiting, and so do those after it. */
  addTo: (slug: string) => Promise<void>;
}

/** Pasted samples, which can become tests only once the problem is saved with their layout. */
export function useSamples(): WaitingSamples {
  const t = useTranslations('admin.paste.samples');
  const api = useApi();
  const [value, onChange] = useState<Sample[]>([]);

  async function addTo(slug: string): Promise<void> {
    for (const sample of value) {
      const { input, expected } = sample;
      const body = {
        input,
        expected: expected.trim() ? expected : null,
        name: 'sample',
        sample: true,
      };
      try {
        await api('POST /problems/{slug}/tests', { params: { slug }, body });
      } catch (failure) {
        if (!isRefused(failure, 'duplicateTest'))
          throw new Error(t('refused', { detail: detailOf(failure) }), { cause: failure });
      }
      onChange((waiting) => waiting.filter((each) => each !== sample));
    }
  }
  return { value, onChange, addTo };
}
