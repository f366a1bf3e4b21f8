import { type Allowance, limitsFor } from './contract/language';
import { signatureOf } from './contract/signature';
import type { Rules } from './contract/spec';
import type { Ruling } from './contract/verdict';
import type { Outcome } from './decide';
import type { Toolchain } from './languages/language';
import { type Sandbox, succeeded, withBox } from './sandbox/sandbox';

const OUTPUT_BYTES = 16 * 1024 * 1024;

export interface SourceFile {
  name: string;
  text: string;
}

export interface Build {
  sandbox: Sandbox;
  toolchain: Toolchain;
  allowance: Allowance;
  hostTimeFactor: number;
  /** The first is the entry. */
  files: SourceFile[];
  rules: Rules;
}

export interface BuiltProgram {
  /**
   * `input` is the text for stdin, or a function's packed arguments. Every run is a new process.
   * `answerBytes` raises the output limit where a right answer is itself large.
   */
  run(input: Uint8Array, answerBytes?: number): Promise<Outcome>;
}

function normaliseSource(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** Compiles once, and lends the program, or the `CE` ruling, to `use`. */
export function withBuiltProgram<Result>(
  { sandbox, toolchain, allowance, hostTimeFactor, files: [entry, ...others], rules }: Build,
  use: (program: BuiltProgram | Ruling) => Promise<Result>,
): Promise<Result> {
  return withBox(sandbox, toolchain.view, async (box) => {
    for (const { name, text } of others) await box.write(name, text);
    const signature = signatureOf(rules);
    const executable = await toolchain.build(box, normaliseSource(entry.text), signature);
    if ('compileError' in executable) {
      return use({ verdict: 'CE', explanation: executable.compileError });
    }

    const limits = limitsFor(rules.limits, allowance, hostTimeFactor);
    return use({
      async run(input, answerBytes = 0) {
        const execution = await box.run({
          role: 'program',
          ...executable.command(limits),
          ...(signature ? { arguments: input } : { stdin: input }),
          limits: {
            cpuMs: limits.cpuMs,
            wallMs: limits.cpuMs * 2 + 2000,
            memoryKb: limits.memoryMb * 1024,
            outputBytes: Math.max(OUTPUT_BYTES, answerBytes * 2),
          },
        });
        const crashed = execution.exceeded === null && !succeeded(execution);
        return {
          execution,
          limits,
          crash: crashed ? await executable.explainCrash(execution) : null,
        };
      },
    });
  });
}
