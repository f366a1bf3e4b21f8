import { expect, test } from 'vitest';
import { isLogged } from '@/lib/api/endpoint';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { describeAction } from '@/lib/audit/describe-action';

const logged = Object.keys(ENDPOINTS).filter((name) => isLogged(ENDPOINTS[name]));

test.each(logged)('%s has a sentence, even with no subject', (action) => {
  const entry = { admin: 'kim', action, subject: {} };
  expect(describeAction(entry, 'en')).toMatch(/^kim (?!did ).+\.$/);
  expect(describeAction(entry, 'ko')).toMatch(/^kim 님이 .+니다\.$/);
});

test('an unknown action shows its name and subject', () => {
  const entry = { admin: 'kim', action: 'toString', subject: { slug: '{x}' } };
  expect(describeAction(entry, 'en')).toBe('kim did toString (slug: {x}).');
});
