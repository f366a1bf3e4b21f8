import { generateReadable } from '../base/credentials';

/** 45 random bits, so that a limit on each account's guesses is enough. */
export function generateJoinCode(): string {
  return generateReadable('xxxxx-xxxxx');
}
