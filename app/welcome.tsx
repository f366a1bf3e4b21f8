import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { Rules } from '@/judge/contract/spec';
import { findStartingPoint } from '@/lib/tracks/next-problem';
import { buttonClass } from './_components/button';
import { Link } from './_components/link';
import { CasePicture } from './_components/pictures/case-picture';
import { Hint } from './_components/verdicts/hint';
import { VerdictLabel } from './_components/verdicts/verdict';
import { getVisit } from './_server/visit';
import { OfferText } from './tracks/offer-text';

const STEPS = ['write', 'submit', 'understand'] as const;

/** The example stands alone, since a site may have changed or removed any built-in problem. */
const TURN_A_GRID: Rules = {
  call: { mode: 'function', name: 'turn', returns: 'int[][]' },
  input: {
    sizes: { n: { min: 1, max: 3 } },
    parameters: [{ name: 'grid', type: 'int[][]', size: ['n', 'n'] }],
  },
  comparison: { rule: 'values' },
  limits: { cpuMs: 1000, memoryMb: 256 },
};

function Example(): ReactNode {
  const t = useTranslations();
  return (
    <section
      aria-label={t('welcome.example')}
      className="card space-y-4 p-4 shadow-xl shadow-accent/5 sm:p-5"
    >
      <header className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <VerdictLabel verdict="WA" size="large" />
        <p className="text-sm text-muted">{t('welcome.example')}</p>
      </header>
      <Hint>{t('welcome.hint')}</Hint>
      <CasePicture
        rules={TURN_A_GRID}
        input="[[1,2,3],[4,5,6],[7,8,9]]"
        answers={[
          { label: t('result.expected'), text: '[[7,4,1],[8,5,2],[9,6,3]]' },
          { label: t('result.actual'), text: '[[7,2,1],[4,5,6],[9,8,3]]' },
        ]}
        isWrong
      />
    </section>
  );
}

/** What a newcomer sees first. */
export async function Welcome(): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('welcome');
  const tracks = await getTranslations('tracks');
  const offer = await findStartingPoint(visit.services.db, visit);
  return (
    <div className="space-y-10">
      <div className="grid items-center gap-x-12 gap-y-8 md:grid-cols-2 lg:grid-cols-[1fr_29rem]">
        <header className="space-y-5">
          <h1 className="text-3xl leading-tight font-bold tracking-tight text-balance lg:text-[2.75rem]">
            {t('title')}
          </h1>
          <p className="text-muted lg:text-lg">{t('lead')}</p>
          {offer.problem && (
            <div className="flex flex-wrap gap-3">
              <Link
                href={`/problems/${offer.problem.slug}`}
                className={`${buttonClass('primary')} h-11 px-5 text-base!`}
              >
                {t('start')}
                <ArrowRight className="size-4" />
              </Link>
              {offer.track && (
                <Link href="/tracks" className={`${buttonClass('plain')} h-11 px-5 text-base!`}>
                  {tracks('choose')}
                </Link>
              )}
            </div>
          )}
          <OfferText {...offer} />
        </header>
        <Example />
      </div>
      <ol className="grid gap-x-8 gap-y-4 sm:grid-cols-3">
        {STEPS.map((step, index) => (
          <li key={step} className="flex gap-3 text-sm">
            <span
              aria-hidden
              className="grid size-6 shrink-0 place-items-center rounded-md bg-accent/10 text-xs font-bold text-accent"
            >
              {index + 1}
            </span>
            <div className="space-y-1 pt-0.5">
              <p className="font-semibold">{t(`${step}.title`)}</p>
              <p className="text-muted">{t(`${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
