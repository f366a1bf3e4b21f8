import { Refusal } from '../refusal';

export const NAME_LENGTH = { min: 2, max: 32 };
export const PASSWORD_LENGTH = { min: 8, max: 128 };

// Invisible letters, such as the Hangul filler, would let one name pass for another.
const NAME = /^(?!.*\p{Default_Ignorable_Code_Point})[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u;

/** Two names are the same if their keys are: whatever the case, width or way of composing Hangul. */
export function usernameKey(name: string): string {
  return name.trim().normalize('NFKC').toLowerCase();
}

/** The name as it will be shown. */
export function checkName(typed: string): string {
  const name = typed.trim().normalize('NFC');
  const { length } = [...name];
  if (length < NAME_LENGTH.min || length > NAME_LENGTH.max || !NAME.test(name)) {
    throw new Refusal(422, 'nameInvalid', { params: NAME_LENGTH });
  }
  return name;
}

export function isPasswordLengthValid({ length }: string): boolean {
  return length >= PASSWORD_LENGTH.min && length <= PASSWORD_LENGTH.max;
}

export function checkPassword(password: string): void {
  if (!isPasswordLengthValid(password)) {
    throw new Refusal(422, 'passwordLength', { params: PASSWORD_LENGTH });
  }
}
