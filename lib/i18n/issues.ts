import type { z } from 'zod';
import type { Remark } from '../remark';
import type { Locale } from './locale';
import type { Messages } from './messages';
import { translateRemark } from './translate';

/** What a schema found. A refinement names its message in `params.key`. */
export function describeIssue(issue: z.core.$ZodIssue): Remark | string {
  if (issue.code !== 'custom' || !issue.params?.key) return issue.message;
  const key = issue.params.key as keyof Messages['remarks']['field'];
  return { key: `field.${key}`, params: issue.params as Remark['params'] };
}

export function translateIssue(issue: z.core.$ZodIssue, locale: Locale): string {
  const described = describeIssue(issue);
  return typeof described === 'string' ? described : translateRemark(described, locale);
}
