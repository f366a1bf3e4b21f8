import { limitsFor } from './contract/language';
import { signatureOf } from './contract/signature';
import type { Rules } from './contract/spec';
import type { Ruling } from './contract/verdict';
import { type Outcome, outOfMemory } from './decide';
import { withHint } from './hints';
import type { Language, Toolchain } from './languages/language';
import { type Command, type Sandbox, succeeded, withBox } from './sandbox/sandbox';

const OUTPUT_BYTES = 16 * 1024 * 1024;

export interface SourceFile {
  name: string;
  text: string;
}

export interface Build {
  sandbox: Sandbox;
  language: Language;
  toolchain: Toolchain;
  hostTimeFactor: number;
  /** The first is the entry. */
  files: SourceFile[];
  rules: Pick<Rules, 'call' | 'input' | 'limits'>;
}

export interface RunOptions {
  /** Raises the output limit where a right answer is itself large. */
  answerBytes?: number;
  /** For a problem's own tools: command-line arguments, and files in a folder that may be written. */
  tool?: { args: string[]; files: SourceFile[] };
}

export interface BuiltProgram {
  /** `input` is the text for stdin, or a function's packed arguments. Every run is a new process. */
  run(input: Uint8Array, options?: RunOptions): Promise<Outcome>;
  /** Adds a hint where a failure comes from a habit of another machine. */
  explain<Given extends Ruling>(ruling: Given): Given;
}

function normaliseSource(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** Compiles once, and lends the program, or the ruling on why there is none, to `work`. */
export function withBuiltProgram<Result>(
  { sandbox, language, toolchain, hostTimeFactor, files: [entry, ...others], rules }: Build,
  work: (program: BuiltProgram | Ruling) => Promise<Result>,
): Promise<Result> {
  return withBox(sandbox, toolchain.view, async (box) => {
    for (const { name, text } of others) await box.write(name, text);
    const text = normaliseSource(entry.text);
    const signature = signatureOf(rules);
    const limits = limitsFor(
      rules.limits,
      language.allowance,
      hostTimeFactor * (toolchain.slowdown ?? 1),
    );
    const explain: BuiltProgram['explain'] = (ruling) => withHint(ruling, language.id, text);
    const otherFiles = others.map(({ name }) => name);
    const executable = await toolchain.build(box, { text, otherFiles, signature, limits });
    if ('compileError' in executable) {
      const { isTooLarge, compileError: explanation } = executable;
      return work(isTooLarge ? outOfMemory(limits) : explain({ verdict: 'CE', explanation }));
    }
    return work({
      explain,
      async run(input, { answerBytes = 0, tool } = {}) {
        for (const file of tool?.files ?? []) await box.write(file.name, file.text);
        const command: Command = {
          ...executable.command,
          role: tool ? 'checker' : 'program',
          argv: [...executable.command.argv, ...(tool?.args ?? [])],
          ...(signature ? { arguments: input } : { stdin: input }),
          limits: {
            cpuMs: limits.cpuMs,
            wallMs: limits.cpuMs * 2 + 2000,
            memoryKb: limits.memoryMb * 1024,
            outputBytes: Math.max(OUTPUT_BYTES, answerBytes * 2),
          },
        };
        const execution = await box.run(command);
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
