// The variant `recorded` of C and C++: see ../../recorder-protocol.ts.
//
// GCC compiles the code without optimising, as far as assembly. instrument.ts adds a call at each
// statement, and tables made from the debugging information. The runtime, which is linked in, reads
// the variables by those tables. So the code means what it means to the compiler, macros and all.
import type { NoteKey } from '../../../contract/note';
import { type Execution, succeeded } from '../../../sandbox/sandbox';
import type { CompileError, Host } from '../../language';
import { prebuild } from '../../prebuild';
import { blankCommentsAndStrings } from '../../source-text';
import type { BuildContext, Builder } from '../builder';
import type { Gcc } from '../gcc';
import { instrument } from './instrument';
import { Unrecordable } from './unrecordable';

const RUNTIME = [
  ...['recorder', 'storage', 'events', 'meter', 'heap', 'regions', 'variables', 'pointers'],
  ...['containers', 'identity', 'scalars', 'cells', 'objects', 'frames', 'returned'],
].map((name) => `${name}.c`);

const FLAGS = [
  ...['-S', '-O0', '-g2', '-dA', '-gstatement-frontiers', '-gno-variable-location-views'],
  // Each variable has a place of its own, which one instruction reserves.
  ...['-fstack-reuse=none', '-fno-stack-clash-protection'],
];
const FIRST_TO_UNROLL_AT_O2 = 13;

const SOURCE_FILE = /^\w.*\.(?:c|cc|cpp|cxx)$/;
/** These would take variables out of their frames. */
const OPTIMISING = /\bregister\b|^[ \t]*#[ \t]*pragma[ \t]+(?:GCC|G\+\+)[ \t]+optimize\b.*/gm;
const LARGEST_ASSEMBLY_BYTES = 24 * 2 ** 20;

const runtimes = new WeakMap<Gcc, Promise<string | null>>();

function flagsFor(language: 'c' | 'cpp', { version }: Gcc): string[] {
  // An `inline` function must exist, now that it is called.
  if (language === 'c') return [...FLAGS, '-fgnu89-inline'];
  // With these as they are under -O2, the precompiled header still fits.
  const unrolls =
    Number(/\d+/.exec(version)?.[0]) >= FIRST_TO_UNROLL_AT_O2 && process.arch === 'x64';
  return [
    ...FLAGS,
    '-D__OPTIMIZE__',
    '-U__NO_INLINE__',
    ...(unrolls ? ['-munroll-only-small-loops', '-mvzeroupper'] : []),
  ];
}

function prebuildRuntime(host: Host, { driver, identity }: Gcc, language: string): Promise<string> {
  const flags = ['-r', '-nostdlib', '-O2', '-fpie', '-fno-strict-aliasing', '-o', 'output'];
  const files = [...RUNTIME, 'probe.s', 'recorder.h', 'tables.h'];
  return prebuild(host, {
    sharedName: `${language}/recorder.o`,
    toolIdentity: identity,
    assets: files.map((name) => `gcc/recorder/runtime/${name}`),
    // To g++, `-x c` holds for one file only.
    commands: [[driver, ...flags, 'probe.s', ...RUNTIME.flatMap((name) => ['-x', 'c', name])]],
  });
}

/** The object to link with. Null on a host that cannot build it: it is written for x86-64. */
export function recorderRuntime(
  host: Host,
  gcc: Gcc,
  language: 'c' | 'cpp',
): Promise<string | null> {
  const runtime = runtimes.get(gcc) ?? prebuildRuntime(host, gcc, language).catch(() => null);
  runtimes.set(gcc, runtime);
  return runtime;
}

function refusal(key: NoteKey): CompileError {
  return { compileError: { notes: [{ key }], log: '', marks: [] } };
}

/** Everything keeps its line and its column. */
function withoutOptimising(text: string): string {
  let [result, end] = ['', 0];
  for (const { 0: found, index } of blankCommentsAndStrings(text).matchAll(OPTIMISING)) {
    result += text.slice(end, index) + ' '.repeat(found.length);
    end = index + found.length;
  }
  return result + text.slice(end);
}

export async function openRecordedBuilder(
  { host, gcc, language, box, fileName, source }: BuildContext,
  ordinary: Builder,
): Promise<Builder> {
  const text = withoutOptimising(source.text);
  await box.write(fileName, `${text}\n`);
  let linkArgs: string[] = [];

  async function link(): Promise<Execution> {
    const runtime = await recorderRuntime(host, gcc, language);
    if (!runtime) throw new Unrecordable('recording.host');
    const assembly = await box.read('program', LARGEST_ASSEMBLY_BYTES);
    if (assembly.length === LARGEST_ASSEMBLY_BYTES) throw new Unrecordable('recording.tooComplex');
    const recorded = instrument(assembly.toString('latin1'), { fileName, text, language });
    await box.write('recorded.s', Buffer.from(recorded, 'latin1'));
    // The runtime's data comes first, where an overrun of the learner's does not reach it.
    return ordinary.compile([runtime, 'recorded.s', ...linkArgs, '-g0']);
  }

  return {
    compile(args) {
      linkArgs = args.filter((arg) => !SOURCE_FILE.test(arg));
      return ordinary.compile([...args, ...flagsFor(language, gcc)]);
    },
    async finish(compilation) {
      try {
        return await ordinary.finish(succeeded(compilation) ? await link() : compilation);
      } catch (error) {
        if (error instanceof Unrecordable) return refusal(error.key);
        // Types that are nested too deeply have used up the stack.
        if (error instanceof RangeError) return refusal('recording.tooComplex');
        throw error;
      }
    },
  };
}
