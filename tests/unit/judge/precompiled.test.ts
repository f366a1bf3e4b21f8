import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { headerSetOf, removeOtherSets } from '@/judge/languages/cpp/precompiled';
import { tempFolder } from '../../support/folders';

test.each([
  ['// mine\n#include <array>\n#include<iostream>\nint main() {}', 'precompiled-iostream'],
  ['#include <vector>\n#include <queue>\n#include <iostream>\n', 'precompiled-vector'],
  ['#include <vector>\n#include <iostream>\n#include <algorithm>\n', 'precompiled-algorithm'],
  ['#include <iostream>\n#include <algorithm>\n', 'precompiled-iostream'],
  ['#include <iostream>\n#include <bits/stdc++.h>\n', 'precompiled-all'],
  ['#include <vector>\n#include <algorithm>\n', undefined],
  ['#define _GLIBCXX_DEBUG\n#include <iostream>\n', undefined],
  ['#include <cstdio>\n// #include <iostream>\n', undefined],
  ['#include <cstdio>\nint cin;\n#include <iostream>\n', undefined],
])('%j is compiled after %s', (source, set) => {
  expect(headerSetOf(source)).toBe(set);
});

test("another release's sets leave the cache, and nothing else does", async () => {
  const cache = tempFolder();
  const kept = ['cpp-crash-handler.o', 'cpp-precompiled-all.gch', 'supervisor'];
  for (const folder of [...kept, 'cpp-bits-stdc++.h.gch']) {
    mkdirSync(path.join(cache, folder));
    writeFileSync(path.join(cache, folder, 'build'), '');
  }
  await removeOtherSets(cache);
  expect(readdirSync(cache).sort()).toEqual(kept);
});
