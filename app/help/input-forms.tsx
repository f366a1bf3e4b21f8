import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

const EXAMPLES = {
  arguments: '[2,7,11]\n"text"\n9',
  list: '[1,2,3]',
  tree: '[3,9,20,null,null,15,7]',
  calls: '["Stack","push","pop"]\n[[],[5],[]]',
  stdin: '3\n2 7 11',
};

/** How each kind of input is typed. */
export function InputForms(): ReactNode {
  const t = useTranslations('inputForms');
  return (
    <dl className="card divide-y text-sm">
      {(Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[]).map((form) => (
        <div
          key={form}
          className="grid items-start gap-x-4 gap-y-2 px-4 py-3 md:grid-cols-[13rem_1fr_14rem]"
        >
          <dt className="font-semibold">{t(`${form}.name`)}</dt>
          <dd>{t(`${form}.text`)}</dd>
          <dd className="rounded-lg bg-sunken px-3 py-2 font-mono text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap">
            {EXAMPLES[form]}
          </dd>
        </div>
      ))}
    </dl>
  );
}
