import { test } from 'vitest';

/**
 * Says whether tests that need a program can be declared. Without the program it declares one
 * skipped test that gives the install command, and under CI that test fails.
 */
export function needs(name: string, isPresent: boolean, install: string): boolean {
  if (isPresent) return true;
  test(`needs ${name}`, ({ skip }) => {
    const message = `${name} is missing. Get it with: ${install}`;
    if (process.env.CI === 'true') throw new Error(message);
    console.warn(`Skipped: ${message}`);
    skip(message);
  });
  return false;
}
