import { mkdirSync } from 'node:fs';
import { rule } from '@/judge/contract/verdict';
import { BuildCache } from '@/judge/execution/build-cache';
import { Cores } from '@/judge/execution/cores';
import { DataCache } from '@/judge/execution/data-cache';
import { ReadyBoxes } from '@/judge/execution/ready-boxes';
import { explainUndefined, warningsOf } from '@/judge/explain/undefined';
import { LANGUAGES } from '@/judge/languages';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import { selfTest } from '@/judge/self-test';
import { CACHE_DIR, programOf } from '../open-judge';

const compilerLimits = { cpuMs: 60_000, wallMs: 120_000, memoryKb: 2 ** 21, outputBytes: 2 ** 20 };

/**
 * Diagnoses any input, where a search would find only one for each program. So one build serves many
 * cases. Null where the language does not work.
 */
export async function openDiagnoser(id, sandboxName, atEnd) {
  mkdirSync(CACHE_DIR, { recursive: true });
  const options = { cacheDir: CACHE_DIR, name: sandboxName, secrets: [] };
  const sandbox = await openSandbox(options).catch(() => null);
  if (!sandbox) return null;
  atEnd(() => sandbox.close());
  const language = LANGUAGES.find((each) => each.id === id);
  const { toolchain } = await selfTest(language, { sandbox, cacheDir: CACHE_DIR, compilerLimits });
  if (!toolchain) return null;
  await toolchain.warmUp?.();
  const builds = new BuildCache(sandbox, new ReadyBoxes(sandbox, new Cores(1)));
  const data = new DataCache(() => Promise.reject(new Error('These tests store nothing')));
  const resources = {
    async withProgram({ files, variant }, rules, work) {
      const texts = files.map(({ name, content }) => ({ name, ...content }));
      const build = { language, toolchain, hostTimeFactor: 3, files: texts, rules, variant };
      const { built, giveBack } = await builds.borrow(build, new AbortController().signal);
      return work(built).finally(giveBack);
    },
  };
  return {
    async explain({ rules }, source, text, verdict = 'WA') {
      const input = await data.encodedInput({ text }, rules);
      const failure = { program: programOf(id, source), rules, input };
      return explainUndefined({ ...failure, counterexample: rule(verdict) }, resources);
    },
    warn: ({ rules }, source) => warningsOf({ program: programOf(id, source), rules }, resources),
  };
}
