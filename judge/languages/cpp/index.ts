import path from 'node:path';
import type { Signature } from '../../contract/signature';
import { assetPath } from '../../host/assets';
import { succeeded } from '../../sandbox/sandbox';
import { declaredParameters } from '../c/entry';
import { openEach } from '../candidates';
import { missingFunction } from '../diagnostics';
import { COMMON_FLAGS, Gcc, undefineMacrosOf } from '../gcc/gcc';
import type { Host, Language, Toolchain } from '../language';
import { blankCommentsAndStrings } from '../source-text';
import { headerSetOf, precompileHeaders, shareStandIns } from './precompiled';
import { cppStarter, typeName } from './starter';

const FILE_NAME = 'solution.cpp';
/** Passed to the compiler proper, or the driver would link a library: crash-handler.c has the call. */
const CHECK_RETURNS = '-Wp,-fsanitize=return';
export const FLAGS = ['-std=gnu++20', ...COMMON_FLAGS, CHECK_RETURNS];
const PRELUDE = '#include <precompiled-all>\n#include <bits/stdc++.h>\nusing namespace std;\n';

/** Code for another site's standard gets a second try under it, if its errors are of that kind. */
const OTHER_STANDARDS = [
  // C++20 no longer reads into a `char*`, and has taken these names.
  {
    flag: '-std=gnu++17',
    errors:
      /operator>>.*char\*|reference to .(?:ranges|span|views|numbers|barrier|identity). is|.(?:concept|requires).$/m,
    suitsHarness: false,
  },
  {
    flag: '-std=gnu++2b',
    errors: /error: .*‘(?:contains\w*|fold_\w+|zip\w*|enumerate|iota|to|byteswap|print(?:ln)?)’/,
    suitsHarness: true,
  },
];

/** How to call the source's own free function, and never the library's `gcd` or `max`. */
function freeFunctionIn(source: string, name: string): string {
  if (!source.includes(name)) return 'nemo_no_function';
  const isMethod = /\bSolution\b/.test(blankCommentsAndStrings(source));
  return declaredParameters(source, name) && !isMethod ? `::${name}` : name;
}

function entrySource(source: string, { name, parameters, inPlaceIndex }: Signature): string {
  return [
    `#include "${FILE_NAME}"`,
    ...undefineMacrosOf(source),
    `#define NEMO_METHOD ${name}`,
    `#define NEMO_FUNCTION ${freeFunctionIn(source, name)}`,
    `#define NEMO_PARAMETERS ${parameters.map(({ type }) => typeName(type, 'std::')).join(', ')}`,
    `#define NEMO_IN_PLACE ${inPlaceIndex ?? -1}`,
    '#include <harness.hpp>\n',
  ].join('\n');
}

async function toolchainOf(host: Host, gcc: Gcc): Promise<Toolchain> {
  const harness = assetPath('judge/languages/cpp/harness.hpp');
  const includeFolder = path.dirname(await host.sandbox.share(harness, 'cpp/harness.hpp'));
  await shareStandIns(host);

  const crashHandler = await gcc.prebuildCrashHandler('cpp');
  const flags = [...FLAGS, '-I', includeFolder, crashHandler];
  return {
    version: gcc.version,
    view: { readable: [] },
    async build(box, source) {
      const { text, signature, otherFiles } = source;
      await box.write(FILE_NAME, `${text}\n`);
      const otherSources = otherFiles.filter((name) => /^\w.*\.(cc|cpp|cxx)$/.test(name));
      const args = [...otherSources, ...flags];
      const entry = signature && {
        name: 'entry.cpp',
        prelude: PRELUDE,
        text: entrySource(text, signature),
      };
      const first = otherSources.length === 0 && headerSetOf(text);
      const compileWith = (...standard: string[]) =>
        entry
          ? gcc.compileFunction(box, entry, [...args, ...standard])
          : gcc.compile(box, [
              FILE_NAME,
              ...(first ? ['-include', first] : []),
              ...args,
              ...standard,
            ]);
      let compilation = await compileWith();
      const log = compilation.stderr.subarray(0, 65_536).toString();
      const other = OTHER_STANDARDS.find(
        ({ errors, suitsHarness }) => (suitsHarness || !entry) && errors.test(log),
      );
      if (other && !succeeded(compilation)) {
        const second = await compileWith(other.flag);
        if (succeeded(second)) compilation = second;
      }
      const outcome = await gcc.outcomeOf(compilation, box, FILE_NAME, source);
      const isOtherwiseSound = 'compileError' in outcome && outcome.compileError.marks.length === 0;
      return signature && isOtherwiseSound && log.includes(`‘::${signature.name}’`)
        ? missingFunction(signature.name)
        : outcome;
    },
    warmUp: () => precompileHeaders(host, gcc, FLAGS),
  };
}

export const cpp: Language = {
  id: 'cpp',
  name: 'C++',
  fileName: FILE_NAME,
  allowance: { timeFactor: 1, extraMemoryMb: 0 },
  flags: 'g++ -std=gnu++20 -O2 -fsigned-char -fsanitize=return -DONLINE_JUDGE -DBOJ',
  install: 'sudo apt install g++',
  selfTest: `#include <cstdio>
int main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d", a + b); }`,
  starter: cppStarter,
  async *findToolchains(host) {
    yield* openEach(await Gcc.find(host, 'g++'), (gcc) => toolchainOf(host, gcc));
  },
};
