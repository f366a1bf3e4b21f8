import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { assetPath } from '../../assets';
import { cachedFile } from '../../file-cache';
import { findExecutables, runTrusted } from '../../host';
import { type Box, type Execution, succeeded, withBox } from '../../sandbox/sandbox';
import { compileError, compilerGaveUp } from '../diagnostics';
import type { CompileError, Executable, Host } from '../language';
import { cleanCompilerLog, findMarks } from './compiler-log';
import { explainNativeCrash } from './crash';

/** Line tables and fixed addresses let a crash be traced to its line. */
export const COMMON_FLAGS = ['-O2', '-g1', '-fno-pie', '-pipe', '-w', '-DONLINE_JUDGE'];
const LOG_FLAGS = ['-fmax-errors=10', '-fdiagnostics-column-unit=byte'];
const OUT_OF_RESOURCES = /out of memory|memory exhausted|terminated program|ld terminated/;

/** A compiler driver of the GCC family, and the steps that C and C++ have in common. */
export class Gcc {
  private constructor(
    private readonly host: Host,
    private readonly driver: string,
    /** The first line of `--version`. */
    private readonly identity: string,
  ) {}

  static async *find(host: Host, name: 'gcc' | 'g++'): AsyncIterable<Gcc> {
    for (const driver of findExecutables(name)) {
      const about = await runTrusted(driver, ['--version']).catch(() => null);
      if (about) yield new Gcc(host, driver, about.split('\n')[0]);
    }
  }

  get version(): string {
    return `GCC ${/\) (\d[\d.]*)/.exec(this.identity)?.[1] ?? this.identity}`;
  }

  /** Compiles one of the judge's own files, once for each compiler, and shares the result. */
  async prebuild(asset: string, flags: string[], sharedName: string): Promise<string> {
    const { sandbox, cacheDir, compilerLimits } = this.host;
    const source = await readFile(assetPath('judge/languages', asset));
    const limits = { ...compilerLimits, cpuMs: 120_000, wallMs: 600_000 };
    const built = await cachedFile(cacheDir, {
      name: sharedName.replaceAll('/', '-'),
      ingredients: [this.identity, ...flags, source],
      build: (destination) =>
        withBox(sandbox, { readable: [] }, async (box) => {
          const input = path.basename(asset);
          await box.write(input, source);
          const argv = [this.driver, ...flags, '-c', input, '-o', 'output'];
          const execution = await box.run({ role: 'compiler', argv, limits });
          if (!succeeded(execution)) throw new Error(execution.stderr.toString());
          await writeFile(destination, await box.read('output'));
        }),
    });
    return sandbox.share(built, sharedName);
  }

  prebuildCrashHandler(folder: string): Promise<string> {
    const flags = ['-x', 'c', '-O2', '-fno-pie'];
    return this.prebuild('gcc/crash-handler.c', flags, `${folder}/crash-handler.o`);
  }

  /** Compiles and links into the file `program`. */
  async compile(box: Box, args: string[]): Promise<Execution> {
    // The sandbox only pretends to chmod, so the linker must find its output executable already.
    await box.write('program', '', { executable: true });
    const argv = [this.driver, ...LOG_FLAGS, '-no-pie', '-o', 'program', ...args];
    return box.run({ role: 'compiler', argv, limits: this.host.compilerLimits });
  }

  outcomeOf(compilation: Execution, box: Box, fileName: string): Executable | CompileError {
    if (succeeded(compilation)) {
      const program = { box, fileName, limits: this.host.compilerLimits };
      return {
        command: () => ({ argv: ['./program'] }),
        explainCrash: (execution) => explainNativeCrash(execution, program),
      };
    }
    const log = cleanCompilerLog(compilation.stderr.subarray(0, 65_536).toString(), fileName);
    const marks = findMarks(log, fileName);
    const gaveUp = compilation.exceeded !== null || OUT_OF_RESOURCES.test(log);
    return gaveUp && marks.length === 0 ? compilerGaveUp() : compileError(log, marks);
  }
}

/** Directives that undo a source's macros, so that `#define int long long` spares the harness. */
export function undefineMacrosOf(source: string): string[] {
  const names = [...source.matchAll(/^[ \t]*#[ \t]*define[ \t]+(\w+)/gm)].map(([, name]) => name);
  return [...new Set(names)].map((name) => `#undef ${name}`);
}
