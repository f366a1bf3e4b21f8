import path from 'node:path';
import { assetPath } from '../../assets';
import type { Signature } from '../../contract/signature';
import { openEach } from '../candidates';
import { COMMON_FLAGS, Gcc, undefineMacrosOf } from '../gcc/gcc';
import type { Host, Language, Toolchain } from '../language';
import { headerSetOf, precompileHeaders, shareStandIns } from './precompiled';
import { cppStarter, typeName } from './starter';

const FILE_NAME = 'solution.cpp';
export const FLAGS = ['-std=gnu++20', ...COMMON_FLAGS];
const PRELUDE = '#include <precompiled-all>\n#include <bits/stdc++.h>\nusing namespace std;\n';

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
      const compilation = await (entry
        ? gcc.compileFunction(box, entry, args)
        : gcc.compile(box, [FILE_NAME, ...(first ? ['-include', first] : []), ...args]));
      return gcc.outcomeOf(compilation, box, FILE_NAME, source);
    },
    warmUp: () => precompileHeaders(host, gcc, FLAGS),
  };
}

export const cpp: Language = {
  id: 'cpp',
  name: 'C++',
  fileName: FILE_NAME,
  allowance: { timeFactor: 1, extraMemoryMb: 0 },
  flags: 'g++ -std=gnu++20 -O2 -DONLINE_JUDGE',
  install: 'sudo apt install g++',
  selfTest: `#include <cstdio>
int main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d", a + b); }`,
  starter: cppStarter,
  async *findToolchains(host) {
    yield* openEach(await Gcc.find(host, 'g++'), (gcc) => toolchainOf(host, gcc));
  },
};
