import { expect, test } from 'vitest';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { checkSettings } from '@/lib/uploads/settings-file';

test('rules in a file that contradict each other are refused in the reader’s language', async () => {
  const rules = {
    call: { mode: 'function', name: 'solve', returns: 'int' },
    input: { parameters: [] },
    comparison: { rule: 'values' },
    limits: { cpuMs: 1000, memoryMb: 64 },
  };
  const checking = async () => checkSettings('rules.json', rules, rulesSchema);
  const refusal = await checking().catch((error) => error);
  expect(translateRefusal(refusal, 'en')).toContain('input.parameters: A function needs');
  expect(translateRefusal(refusal, 'ko')).toContain('input.parameters: 함수에는');
});
