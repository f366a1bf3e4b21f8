import path from 'node:path';
import { assetPath } from '../../assets';
import type { Signature } from '../../contract/signature';
import { openEach } from '../candidates';
import { COMMON_FLAGS, Gcc, undefineMacrosOf } from '../gcc/gcc';
import type { Host, Language, Toolchain } from '../language';
import { blankCommentsAndStrings } from '../source-text';
import { cppStarter, typeName } from './starter';

const FILE_NAME = 'solution.cpp';
const FLAGS = ['-std=gnu++20', ...COMMON_FLAGS];
const PRELUDE = '#include <bits/stdc++.h>\nusing namespace std;\n';

/** Those that take most of a build's time, the larger first. */
const PRECOMPILED = { 'bits/stdc++.h': 'precompiled.hpp', iostream: 'precompiled-iostream.hpp' };

/**
 * GCC uses a precompiled header only if it comes first. Standard headers work in any order, so one
 * that is among a source's opening includes can be put before the others.
 */
export function headerToPutFirst(source: string): string | undefined {
  const [opening = ''] =
    /^(?:\s*#[ \t]*include[ \t]*<[\w./+]+>)+/.exec(blankCommentsAndStrings(source)) ?? [];
  return Object.keys(PRECOMPILED).find((header) => opening.includes(`<${header}>`));
}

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
  const share = (asset: string, name: string) =>
    host.sandbox.share(assetPath('judge/languages/cpp', asset), `cpp/${name}`);
  const includeFolder = path.dirname(await share('harness.hpp', 'harness.hpp'));
  for (const header of Object.keys(PRECOMPILED)) await share(`include/${header}`, header);

  const crashHandler = await gcc.prebuildCrashHandler('cpp');
  const flags = [...FLAGS, '-I', includeFolder, crashHandler];
  return {
    version: gcc.version,
    view: { readable: [] },
    async build(box, source) {
      const { text, signature, otherFiles } = source;
      await box.write(FILE_NAME, `${text}\n`);
      const args = [...otherFiles.filter((name) => /^\w.*\.(cc|cpp|cxx)$/.test(name)), ...flags];
      const entry = signature && {
        name: 'entry.cpp',
        prelude: PRELUDE,
        text: entrySource(text, signature),
      };
      const first = otherFiles.length === 0 && headerToPutFirst(text);
      const compilation = await (entry
        ? gcc.compileFunction(box, entry, args)
        : gcc.compile(box, [FILE_NAME, ...(first ? ['-include', first] : []), ...args]));
      return gcc.outcomeOf(compilation, box, FILE_NAME, source);
    },
    async warmUp() {
      const flags = ['-x', 'c++-header', ...FLAGS];
      for (const [header, source] of Object.entries(PRECOMPILED)) {
        await gcc.prebuild([`cpp/${source}`], flags, `cpp/${header}.gch`);
      }
    },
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
