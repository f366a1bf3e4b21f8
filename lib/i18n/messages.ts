import type { Locale } from './locale';
import { EN } from './messages/en';
import { KO } from './messages/ko';

export type Messages = typeof EN;

/** The type makes a key that Korean lacks a compile error. */
export const MESSAGES: Record<Locale, Messages> = { en: EN, ko: KO };
