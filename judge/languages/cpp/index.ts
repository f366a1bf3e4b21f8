import path from 'node:path';
import { assetPath } from '../../assets';
import type { Signature } from '../../contract/signature';
import { type Box, type Execution, succeeded } from '../../sandbox/sandbox';
import { COMMON_FLAGS, Gcc, undefineMacrosOf } from '../gcc/gcc';
import type { Host, Language, Toolchain } from '../language';
import { cppStarter, typeName } from './starter';

const FILE_NAME = 'solution.cpp';
const FLAGS = ['-std=gnu++20', ...COMMON_FLAGS];
const PRELUDE = '#include <bits/stdc++.h>\nusing namespace std;\n';

function entrySource(source: string, { name, parameters, inPlaceIndex }: Signature): string {
  return [
    `#include "${FILE_NAME}"`,
    ...undefineMacrosOf(source),
    `#define NEMO_ENTRY ${name}`,
    `#define NEMO_PARAMETERS ${parameters.map(({ type }) => typeName(type, 'std::')).join(', ')}`,
    `#define NEMO_IN_PLACE ${inPlaceIndex ?? -1}`,
    '#include <harness.hpp>\n',
  ].join('\n');
}

function countErrors({ stderr }: Execution): number {
  return stderr.toString().split(' error: ').length;
}

async function* findToolchains(host: Host): AsyncIterable<Toolchain> {
  const share = (asset: string, name: string) =>
    host.sandbox.share(assetPath('judge/languages/cpp', asset), `cpp/${name}`);
  const includeFolder = path.dirname(await share('harness.hpp', 'harness.hpp'));
  await share('include/bits/stdc++.h', 'bits/stdc++.h');

  for await (const gcc of Gcc.find(host, 'g++')) {
    const crashHandler = await gcc.prebuildCrashHandler('cpp');
    const compile = (box: Box, ...args: string[]) =>
      gcc.compile(box, [...FLAGS, '-I', includeFolder, ...args, crashHandler]);

    /**
     * Some sites include every header for a function, and others include none. Code for the latter
     * may use a name such as `map` for itself, so it gets a second try with only its own includes.
     */
    async function compileFunction(
      box: Box,
      source: string,
      signature: Signature,
    ): Promise<Execution> {
      const compileEntry = async (prelude: string) => {
        await box.write('entry.cpp', prelude + entrySource(source, signature));
        return compile(box, '-Wl,--wrap=main', 'entry.cpp');
      };
      const withPrelude = await compileEntry(PRELUDE);
      const hasOwnChoice = /#\s*include\s*<(?!bits)/.test(source);
      if (succeeded(withPrelude) || withPrelude.exceeded || !hasOwnChoice) return withPrelude;
      const bare = await compileEntry('');
      return succeeded(bare) || countErrors(bare) < countErrors(withPrelude) ? bare : withPrelude;
    }

    yield {
      version: gcc.version,
      view: { readable: [] },
      async build(box, source, signature) {
        await box.write(FILE_NAME, `${source}\n`);
        const compilation = signature
          ? await compileFunction(box, source, signature)
          : await compile(box, FILE_NAME);
        return gcc.outcomeOf(compilation, box, FILE_NAME);
      },
      async warmUp() {
        const flags = ['-x', 'c++-header', ...FLAGS];
        await gcc.prebuild('cpp/precompiled.hpp', flags, 'cpp/bits/stdc++.h.gch');
      },
    };
  }
}

export const cpp: Language = {
  id: 'cpp',
  name: 'C++',
  fileName: FILE_NAME,
  allowance: { timeFactor: 1, extraMemoryMb: 0 },
  install: 'sudo apt install g++',
  selfTest: `#include <cstdio>
int main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d", a + b); }`,
  starter: cppStarter,
  findToolchains,
};
