// A precompiled header that GCC passed over would change no verdict, and so only this would notice.
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { FLAGS } from '@/judge/languages/cpp';
import { precompileSet } from '@/judge/languages/cpp/precompiled';
import { Gcc } from '@/judge/languages/gcc/gcc';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import { withBox } from '@/judge/sandbox/sandbox';
import { needs } from '../../support/needs';
import { CACHE_DIR } from './open-judge';

const limits = { cpuMs: 60_000, wallMs: 120_000, memoryKb: 2 ** 21, outputBytes: 2 ** 20 };
mkdirSync(CACHE_DIR, { recursive: true });
const sandbox = await openSandbox({ cacheDir: CACHE_DIR, secrets: [] });
afterAll(() => sandbox.close());
const host = { sandbox, cacheDir: CACHE_DIR, compilerLimits: limits };
const [gcc] = await Gcc.find(host, 'g++');
const canCompile = gcc !== undefined && sandbox.name !== 'portable';

async function outputOf(fixture) {
  const name = 'precompiled-all';
  const shared = await precompileSet(host, gcc, name, FLAGS);
  return withBox(sandbox, { readable: [] }, async (box) => {
    await box.write('main.cpp', readFileSync(`tests/fixtures/cpp/${fixture}`));
    // No stand-in lies beside it here, so the build fails unless GCC takes the precompiled file.
    const include = ['-I', path.dirname(shared), '-include', name];
    const build = await gcc.compile(box, [...FLAGS, ...include, 'main.cpp']);
    expect(build.stderr.toString()).toBe('');
    return (await box.run({ role: 'program', argv: ['./program'], limits })).stdout.toString();
  });
}

describe.runIf(needs('g++ in a Linux sandbox', canCompile, 'sudo scripts/setup.sh'))('GCC', () => {
  test('builds a right program on a precompiled set of headers', async () => {
    expect(await outputOf('whole-library.cpp')).toBe(
      '42 42 4 32 right 121 .txt 7 1791095845 90 caught',
    );
  });
});
