import { withBuiltProgram } from './built-program';
import type { LanguageStatus } from './contract/language';
import { type Rules, rulesSchema } from './contract/spec';
import { decide } from './decide';
import type { Host, Language, Toolchain } from './languages/language';
import { messageOf } from './setup-error';

const SUM_RULES: Rules = rulesSchema.parse({
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'a', type: 'int' },
      { name: 'b', type: 'int', sameLine: true },
    ],
  },
  comparison: { rule: 'tokens' },
  limits: { cpuMs: 10_000, memoryMb: 256 },
});

/** Throws unless the toolchain builds and runs a program in the sandbox. */
async function prove(language: Language, toolchain: Toolchain, { sandbox }: Host): Promise<void> {
  const files = [{ name: language.fileName, text: language.selfTest }];
  const { allowance } = language;
  const build = { sandbox, toolchain, allowance, hostTimeFactor: 1, files, rules: SUM_RULES };
  await withBuiltProgram(build, async (program) => {
    if ('verdict' in program) throw new Error(program.explanation.log || 'the compiler gave up');
    const outcome = await program.run(Buffer.from('20 22\n'));
    const { verdict } = decide(outcome, '42', SUM_RULES);
    if (verdict !== 'AC') throw new Error(`${verdict} ${outcome.execution.stderr.toString()}`);
  });
}

export interface TestedLanguage {
  language: Language;
  status: LanguageStatus;
  toolchain: Toolchain | null;
}

/** Finds a toolchain that works. A language without one is reported, and harms no other. */
export async function selfTest(language: Language, host: Host): Promise<TestedLanguage> {
  const { id } = language;
  let reason = 'not installed';
  const recordFailure = (error: unknown) => {
    reason = `its self-test failed: ${messageOf(error).trim().split('\n')[0]}`;
  };
  try {
    for await (const toolchain of language.findToolchains(host)) {
      try {
        await prove(language, toolchain, host);
        return { language, toolchain, status: { id, available: true, version: toolchain.version } };
      } catch (error) {
        recordFailure(error);
      }
    }
  } catch (error) {
    recordFailure(error);
  }
  return {
    language,
    toolchain: null,
    status: { id, available: false, reason, fix: language.install },
  };
}
