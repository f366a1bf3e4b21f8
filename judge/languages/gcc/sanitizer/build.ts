// The variant `sanitized`: the ordinary build, with checks compiled in and warnings turned on.
import { assetPath } from '../../../host/assets';
import { type Execution, succeeded } from '../../../sandbox/sandbox';
import type { Host } from '../../language';
import { prebuild } from '../../prebuild';
import type { BuildContext, Builder } from '../builder';
import type { Gcc } from '../gcc';
import { readFaults, type Warning, warningsIn } from './findings';
import { LINKER_FLAGS, sanitizedArgs } from './flags';

const RUNTIME = [
  ...['report.c', 'arithmetic.c', 'heap.c', 'shadow.c', 'variables.c', 'access.c'],
  ...['library.c', 'containers.c'],
];
const RUNTIME_FLAGS = ['-O2', '-fno-builtin', '-fno-strict-aliasing', '-U_FORTIFY_SOURCE'];
const CONTAINERS = 'gcc/sanitizer/containers.hpp';
/** containers.hpp, and once it is precompiled, the whole library with it. */
const WHOLE_LIBRARY = 'sanitized-all';
const LOG_BYTES = 256 * 1024;

const ENDS_WITHOUT_RETURN =
  '{ void __nemo_missing_return(void *); __nemo_missing_return(__builtin_return_address(0)); }';

interface Parts {
  runtime: string;
  containers: string;
  wholeLibrary: string;
}

const partsByCompiler = new WeakMap<Gcc, Promise<Parts | null>>();

async function buildParts(host: Host, gcc: Gcc, language: 'c' | 'cpp'): Promise<Parts> {
  // g++ heeds `-x c` for one file only.
  const sources = RUNTIME.flatMap((name) => ['-x', 'c', name]);
  const runtime = await prebuild(host, {
    sharedName: `${language}/sanitizer.o`,
    toolIdentity: gcc.identity,
    assets: [...RUNTIME, 'runtime.h'].map((name) => `gcc/sanitizer/${name}`),
    commands: [[gcc.driver, ...RUNTIME_FLAGS, '-r', '-nostdlib', ...sources, '-o', 'output']],
  });
  const share = (name: string) =>
    host.sandbox.share(assetPath('judge/languages', CONTAINERS), name);
  return {
    runtime,
    containers: await share(`${language}/containers.hpp`),
    wholeLibrary: await share(`${language}/${WHOLE_LIBRARY}`),
  };
}

/** Null on a host that cannot build them, such as one without glibc. */
function partsFor(host: Host, gcc: Gcc, language: 'c' | 'cpp'): Promise<Parts | null> {
  const parts = partsByCompiler.get(gcc) ?? buildParts(host, gcc, language).catch(() => null);
  partsByCompiler.set(gcc, parts);
  return parts;
}

/** `flags` are those of the ordinary C++ build, whose precompiled headers do not suit this one. */
export async function precompileSanitized(host: Host, gcc: Gcc, flags: string[]): Promise<void> {
  if (!(await partsFor(host, gcc, 'cpp'))) return;
  const includes = ['-include', 'containers.hpp', '-include', 'bits/stdc++.h'];
  const header = ['-x', 'c++-header', 'stand-in.hpp', '-o', 'output'];
  await prebuild(host, {
    sharedName: `cpp/${WHOLE_LIBRARY}.gch`,
    toolIdentity: gcc.identity,
    assets: [CONTAINERS, 'cpp/stand-in.hpp'],
    commands: [[gcc.driver, ...sanitizedArgs(flags, gcc.version), ...includes, ...header]],
  });
}

/** GCC checks this only in C++. For C its warning names the closing brace, and a call goes there. */
function withReturnChecks(text: string, warnings: Warning[]): string {
  const lines = text.split('\n').map((line) => Buffer.from(line));
  const ends = warnings.filter(({ option }) => option === 'return-type');
  for (const { line, column } of ends.sort((one, other) => other.column - one.column)) {
    const bytes = lines.at(line - 1);
    if (bytes?.toString('utf8', column - 1, column) !== '}') continue;
    const [before, after] = [bytes.subarray(0, column - 1), bytes.subarray(column - 1)];
    lines[line - 1] = Buffer.concat([before, Buffer.from(ENDS_WITHOUT_RETURN), after]);
  }
  return lines.join('\n');
}

export async function openSanitizedBuilder(
  { host, gcc, language, box, fileName, source }: BuildContext,
  ordinary: Builder,
): Promise<Builder> {
  const parts = await partsFor(host, gcc, language);
  if (!parts) return ordinary;
  let warnings: Warning[] = [];

  const compileWith = (args: string[], header?: string): Promise<Execution> =>
    ordinary.compile([
      ...(header ? ['-include', header] : []),
      ...sanitizedArgs(args, gcc.version).map((arg) =>
        arg.endsWith('/crash-handler.o') ? parts.runtime : arg,
      ),
      ...LINKER_FLAGS,
    ]);

  function keepWarnings(compilation: Execution): Execution {
    warnings = warningsIn(compilation.stderr.toString('utf8', 0, LOG_BYTES), fileName);
    return compilation;
  }

  async function compileC(args: string[]): Promise<Execution> {
    const first = keepWarnings(await compileWith(args));
    const checked = succeeded(first) ? withReturnChecks(source.text, warnings) : source.text;
    if (checked === source.text) return first;
    await box.write(fileName, `${checked}\n`);
    return compileWith(args);
  }

  /** Code that includes only part of the library may use a name from the rest for itself. */
  const compileCpp = async (args: string[]): Promise<Execution> => {
    const withAll = await compileWith(args, parts.wholeLibrary);
    if (succeeded(withAll) || withAll.exceeded) return keepWarnings(withAll);
    const main = await box.read(args.find((arg) => arg.endsWith('.cpp')) ?? fileName);
    return main.includes('<bits/stdc++.h>')
      ? withAll
      : keepWarnings(await compileWith(args, parts.containers));
  };

  return {
    compile: language === 'c' ? compileC : compileCpp,
    async finish(compilation) {
      const outcome = await ordinary.finish(compilation);
      if ('compileError' in outcome) return outcome;
      const program = { box, fileName, toolLimits: host.compilerLimits };
      const faultsOf = (execution: Execution) => readFaults(execution, program);
      return { ...outcome, findings: { source: source.text, warnings, faultsOf } };
    },
  };
}
