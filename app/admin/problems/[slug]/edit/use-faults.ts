import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { z } from 'zod';
import { newProblem } from '@/lib/api/schemas/studio';
import type { Messages } from '@/lib/i18n/messages';
import type { ProblemDraft } from './draft';

/** What the server would refuse, by path, found with the server's own schema. */
export function useFaults(draft: ProblemDraft): Map<string, string> {
  const t = useTranslations('admin.faults');
  const remark = useTranslations('remarks.field');
  return useMemo(() => {
    function describe(issue: z.core.$ZodIssue): string {
      switch (issue.code) {
        case 'custom':
          return remark(issue.params?.key as keyof Messages['remarks']['field'], issue.params);
        case 'too_small': {
          const limit = Number(issue.minimum);
          if (issue.origin === 'string' || issue.origin === 'array') return t('missing');
          return t(issue.inclusive ? 'atLeast' : 'above', { limit });
        }
        case 'too_big': {
          const limit = Number(issue.maximum);
          if (issue.origin === 'string') return t('tooLong', { limit });
          return t(issue.origin === 'array' ? 'tooMany' : 'atMost', { limit });
        }
        case 'invalid_format':
          if (issue.path[0] !== 'rules') return t('characters');
          return t(['min', 'max'].includes(String(issue.path.at(-1))) ? 'number' : 'identifier');
        case 'invalid_key':
          return t('identifier');
        case 'invalid_type':
          return t(issue.expected === 'int' ? 'wholeNumber' : 'number');
        default:
          return t('range');
      }
    }

    const faults = new Map<string, string>();
    for (const issue of newProblem.safeParse(draft).error?.issues ?? []) {
      const path = issue.path.join('.');
      if (!faults.has(path)) faults.set(path, describe(issue));
    }
    const { rules, programs } = draft;
    if (rules.comparison.rule === 'checker' && !programs.checker) {
      faults.set('programs.checker', t('noChecker'));
    }
    return faults;
  }, [draft, t, remark]);
}

/** Unfolds whatever hides the first fault that a form shows, and goes to its field. */
export function revealFirstFault(form: HTMLElement): void {
  const fault = form.querySelector<HTMLElement>('[aria-invalid=true], [data-fault]');
  for (let around = fault; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  fault?.focus({ preventScroll: true });
  fault?.scrollIntoView({ block: 'center' });
}
