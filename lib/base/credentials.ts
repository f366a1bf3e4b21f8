import { randomInt } from 'node:crypto';
import { Refusal } from './refusal';

export const NAME_LENGTH = { min: 2, max: 32 };
export const PASSWORD_LENGTH = { min: 8, max: 128 };

// Invisible letters, such as the Hangul filler, would let one name pass for another.
const NAME = /^(?!.*\p{Default_Ignorable_Code_Point})[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u;

/** Far more than any name or code. `normalize` takes quadratic time on a run of combining marks. */
const MAX_TYPED = 400;

export function tidyName(typed: string): string {
  return typed.trim().slice(0, MAX_TYPED).normalize('NFC');
}

/** Two names are the same if their keys are: whatever the case, width or way of composing Hangul. */
export function usernameKey(name: string): string {
  return tidyName(name).normalize('NFKC').toLowerCase();
}

/** For `LIKE … ESCAPE '!'` on keys. Prisma's `contains` would take the _ of a name for a wildcard. */
export function searchPattern(part: string): string {
  return `%${usernameKey(part).replace(/[!%_]/g, '!$&')}%`;
}

export function isNameValid(typed: string): boolean {
  const name = tidyName(typed);
  const { length } = [...name];
  return length >= NAME_LENGTH.min && length <= NAME_LENGTH.max && NAME.test(name);
}

/** The name as it will be shown. */
export function checkName(typed: string): string {
  if (!isNameValid(typed)) throw new Refusal(422, 'nameInvalid', { params: NAME_LENGTH });
  return tidyName(typed);
}

export function isPasswordLengthValid({ length }: string): boolean {
  return length >= PASSWORD_LENGTH.min && length <= PASSWORD_LENGTH.max;
}

export function checkPassword(password: string): void {
  if (!isPasswordLengthValid(password)) {
    throw new Refusal(422, 'passwordLength', { params: PASSWORD_LENGTH });
  }
}

/** Easy to copy from paper: no capitals, and nothing that looks like 0 or 1. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz';

/** A random letter for each `x`. */
export function generateReadable(pattern: string): string {
  return pattern.replace(/x/g, () => READABLE[randomInt(READABLE.length)]);
}

/** Such as `kemp-xaqr-wtuh`, which has 54 random bits. */
export function generatePassword(): string {
  return generateReadable('xxxx-xxxx-xxxx');
}
