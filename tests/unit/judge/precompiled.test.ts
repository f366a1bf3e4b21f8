import { expect, test } from 'vitest';
import { headerSetOf } from '@/judge/languages/cpp/precompiled';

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
