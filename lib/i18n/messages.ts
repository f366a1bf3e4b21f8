import type { Locale } from './locale';
import enCommands from './messages/en/commands.json';
import enJudge from './messages/en/judge.json';
import enRefusals from './messages/en/refusals.json';
import enSite from './messages/en/site.json';
import koCommands from './messages/ko/commands.json';
import koJudge from './messages/ko/judge.json';
import koRefusals from './messages/ko/refusals.json';
import koSite from './messages/ko/site.json';

const en = { ...enSite, commands: enCommands, judge: enJudge, refusals: enRefusals };
export type Messages = typeof en;

/** The type makes a key that Korean lacks a compile error. */
export const MESSAGES: Record<Locale, Messages> = {
  en,
  ko: { ...koSite, commands: koCommands, judge: koJudge, refusals: koRefusals },
};
