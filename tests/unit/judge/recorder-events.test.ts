// A program can print anything in a recorder's name.
import { expect, test } from 'vitest';
import { MAX_STEPS } from '@/judge/contract/recording/recording';
import { watchRun } from '@/judge/explain/watched-run';
import { LARGEST_EVENT_BYTES, splitEvents } from '@/judge/languages/recorder-protocol';

const printed = (json) => `\x1enemo${json}\n`;

test.for([
  ['millions of faults', `{"line":1,"depth":0,"frames":[${'{},'.repeat(2_000_000)}{}]}`],
  ['too many bytes', `{"line":1,"depth":0,"returns":"${'a'.repeat(LARGEST_EVENT_BYTES)}"}`],
])('an event with %s is output', ([, json]) => {
  const parts = [...splitEvents(Buffer.from(printed(json)))];
  expect(parts.map((part) => part.length)).toEqual([0, printed(json).length]);
});

test('a recording has no more steps than a recorder would report', async () => {
  const stdout = Buffer.from(printed('{"line":1,"depth":0}').repeat(MAX_STEPS + 1));
  const built = { limits: { cpuMs: 1, memoryMb: 1 }, run: async () => ({ execution: { stdout } }) };
  const watch = { kind: 'steps', skip: 0, count: MAX_STEPS, stopsAtCut: false };
  const { recording } = await watchRun(built, new Uint8Array(), watch, 1);
  expect([recording.steps.length, recording.cut]).toEqual([MAX_STEPS, 'steps']);
});
