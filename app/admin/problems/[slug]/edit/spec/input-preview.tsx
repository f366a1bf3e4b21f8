import { Dices } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { detailOf, useApi } from '@/app/_client/api';
import { Button } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { PreferredViewToggle } from '@/app/_components/pictures/view-toggle';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import type { Rules } from '@/judge/contract/spec';
import type { ProgramDefinition } from '@/lib/schemas';

/** After the last key. A sampler is a program, which is longer in the typing. */
const PAUSE_MS = { spec: 300, sampler: 1200 };

interface Asked {
  rules: Rules;
  sampler?: ProgramDefinition;
}

/** Inputs come with their rules, since they cannot be drawn by those that were typed since. */
type Preview = { inputs: string[]; rules: Rules } | { error: string };

function usePreview({ rules, sampler }: Asked, seed: number, isWanted: boolean): Preview | null {
  const api = useApi();
  const [preview, setPreview] = useState<Preview | null>(null);
  const ask = useEffectEvent((signal: AbortSignal) =>
    api('POST /inputs', { body: { rules, sampler, seed } }, { signal }).then(
      ({ inputs }) => signal.aborted || setPreview({ inputs, rules }),
      (error: unknown) => signal.aborted || setPreview({ error: detailOf(error) }),
    ),
  );
  useEffect(() => {
    if (!isWanted) return;
    const outdated = new AbortController();
    const timer = setTimeout(
      () => void ask(outdated.signal),
      PAUSE_MS[sampler ? 'sampler' : 'spec'],
    );
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [rules, sampler, seed, isWanted]);
  return preview;
}

/** They stay while the rules have faults, so that the page does not jump at each key. */
const Inputs = memo(function Inputs({ inputs, rules }: { inputs: string[]; rules: Rules }) {
  return (
    <ul tabIndex={0} className="flex max-h-104 flex-wrap gap-2 overflow-auto">
      {inputs.map((input, index) => (
        <li key={index} className="max-w-full grow rounded-lg border p-2">
          <CasePicture rules={rules} input={input} />
        </li>
      ))}
    </ul>
  );
});

/** A dozen of the inputs that searches and generated tests are made of. */
export function InputPreview({ areValid, ...asked }: Asked & { areValid: boolean }): ReactNode {
  const t = useTranslations('admin.examples');
  const [seed, setSeed] = useState(1);
  const canMake = hasInputSpec(asked.rules) || asked.sampler !== undefined;
  const preview = usePreview(asked, seed, areValid && canMake);
  if (!canMake) return null;

  function renderPreview(): ReactNode {
    if (!preview) return areValid && <Waiting>{t('making')}</Waiting>;
    if ('error' in preview) return <Notice tone="bad">{preview.error}</Notice>;
    return preview.inputs.length > 0 ? (
      <Inputs {...preview} />
    ) : (
      <Notice tone="info">{t('none')}</Notice>
    );
  }

  return (
    <section aria-label={t('title')} className="space-y-2 border-t pt-3">
      <header className="flex flex-wrap items-center gap-2">
        <h3 className="mr-auto font-semibold">{t('title')}</h3>
        <PreferredViewToggle />
        <Button repeats icon={Dices} disabled={!areValid} onClick={() => setSeed(seed + 1)}>
          {t('others')}
        </Button>
      </header>
      <p className="text-sm text-muted">
        {t(areValid ? (asked.sampler ? 'bySampler' : 'bySpec') : 'outdated')}
      </p>
      {renderPreview()}
    </section>
  );
}
