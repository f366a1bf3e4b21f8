import type { Locale } from './locale';
import enJudge from './messages/en/judge.json';
import enRefusals from './messages/en/refusals.json';
import enSite from './messages/en/site.json';
import koJudge from './messages/ko/judge.json';
import koRefusals from './messages/ko/refusals.json';
import koSite from './messages/ko/site.json';

const en = { ...enSite, judge: enJudge, refusals: enRefusals };
export type Messages = typeof en;

/** The type makes a key that Korean lacks a compile error. */
export const MESSAGES: Record<Locale, Messages> = {
  en,
  ko: { ...koSite, judge: koJudge, refusals: koRefusals },
};
