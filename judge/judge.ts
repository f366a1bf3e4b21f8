import { setMaxListeners } from 'node:events';
import type { Program } from './contract/job';
import type { LanguageId, LanguageStatus } from './contract/language';
import type { Rules } from './contract/spec';
import { rule, type TestResult } from './contract/verdict';
import { SearchMemory } from './counterexample/memory';
import { BuildCache, type Loan } from './execution/build-cache';
import type { Build } from './execution/built-program';
import { Cores } from './execution/cores';
import { DataCache, type FetchBlob } from './execution/data-cache';
import { ReadyBoxes } from './execution/ready-boxes';
import type { JobResources } from './execution/resources';
import { type Job, type JobResult, kindOf } from './jobs';
import { LANGUAGES } from './languages';
import type { Sandbox } from './sandbox/sandbox';
import { selfTest, unavailable } from './self-test';

/** Only a named wrong solution meets this: a job goes to a worker that has its other languages. */
const NO_TOOLCHAIN = rule('IE', { key: 'judge.failed' });

/** It has no residents, so each of a search's inputs gets a new QuickJS. */
const PORTABLE_SEARCH_FACTOR = 3;

export interface JudgeOptions {
  sandbox: Sandbox;
  cacheDir: string;
  /** Multiplies every time limit, for a slow host. */
  timeFactor: number;
  /** How many it may keep busy. With more than its jobs need, a job's tests run side by side. */
  cores?: number;
  swiftRoot?: string;
  onlyLanguages?: LanguageId[];
  fetchBlob: FetchBlob;
}

export interface Watching {
  onTest?: (result: TestResult) => void;
  /** Ends whatever the job is running, at once. The job then rejects with its reason. */
  signal?: AbortSignal;
}

export interface Judge {
  languages: LanguageStatus[];
  /** Rejects only on a fault of the judge or its host, never because of what a program did. */
  execute<Given extends Job>(job: Given, watching?: Watching): Promise<JobResult<Given['kind']>>;
  /** Builds what makes later jobs quicker. Jobs can run meanwhile. */
  warmUp(): Promise<void>;
}

/** Runs each language's self-test in the sandbox, and offers those that pass. */
export async function createJudge({
  sandbox,
  cacheDir,
  timeFactor,
  cores: coreCount = 1,
  swiftRoot,
  onlyLanguages,
  fetchBlob,
}: JudgeOptions): Promise<Judge> {
  const compilerLimits = {
    cpuMs: Math.round(15_000 * timeFactor),
    wallMs: Math.round(60_000 * timeFactor),
    memoryKb: 1536 * 1024,
    outputBytes: 1024 * 1024,
  };
  const tested = await Promise.all(
    LANGUAGES.map(async (language) =>
      onlyLanguages?.includes(language.id) === false
        ? unavailable(language, {
            cause: 'leftOut',
            reason: 'NEMO_LANGUAGES leaves it out',
            fix: 'add it there',
          })
        : selfTest(language, { sandbox, cacheDir, compilerLimits, swiftRoot }),
    ),
  );

  const data = new DataCache(fetchBlob);
  // A portable box runs one command at a time.
  const cores = new Cores(sandbox.name === 'portable' ? 1 : coreCount);
  const boxes = new ReadyBoxes(sandbox, cores);
  const builds = new BuildCache(sandbox, boxes);
  const testedFor = ({ language }: Program) => tested.find(({ status }) => status.id === language);

  async function buildOf(program: Program, rules: Rules): Promise<Build | null> {
    const { language, toolchain } = testedFor(program) ?? {};
    if (!language || !toolchain) return null;
    const files = await Promise.all(
      program.files.map(async ({ name, content }) => ({ name, text: await data.text(content) })),
    );
    const { checksAssertions, variant } = program;
    return {
      language,
      toolchain,
      hostTimeFactor: timeFactor,
      files,
      rules,
      checksAssertions,
      variant,
    };
  }

  const memory = new SearchMemory();
  const searchTimeFactor = timeFactor * (sandbox.name === 'portable' ? PORTABLE_SEARCH_FACTOR : 1);

  function resourcesFor(signal: AbortSignal): JobResources {
    async function borrow(program: Program, rules: Rules): Promise<Loan> {
      const build = await buildOf(program, rules);
      return build ? builds.borrow(build, signal) : { built: NO_TOOLCHAIN, giveBack() {} };
    }
    const withProgram: JobResources['withProgram'] = async (program, rules, work) => {
      const { built, giveBack } = await borrow(program, rules);
      try {
        return await work(built);
      } finally {
        giveBack();
      }
    };
    return {
      cores,
      data,
      languageOf: (program) => LANGUAGES.find(({ id }) => id === program.language),
      borrow,
      withProgram,
      withLearnersProgram: (program, rules, work) =>
        withProgram(program, rules, (built) => {
          const toolchain = testedFor(program)?.toolchain;
          if (toolchain) boxes.expectMore(toolchain, 'verdict' in built ? null : built.runtime);
          return work(built);
        }),
      async withCopy(program, rules, work) {
        const build = await buildOf(program, rules);
        return build ? builds.withCopy(build, signal, work) : work(NO_TOOLCHAIN);
      },
    };
  }

  async function execute(
    job: Job,
    { onTest = () => {}, signal = new AbortController().signal }: Watching = {},
  ): Promise<JobResult> {
    // Each of the job's programs listens to it, and a search may have dozens.
    setMaxListeners(Infinity, signal);
    const context = { ...resourcesFor(signal), memory, searchTimeFactor, signal, onTest };
    try {
      return await cores.occupy(() => kindOf(job).run(job, context));
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      boxes.refillSoon();
    }
  }

  return {
    languages: tested.map(({ status }) => status),
    execute: execute as Judge['execute'],
    async warmUp() {
      for (const { toolchain } of tested) await toolchain?.warmUp?.();
    },
  };
}
