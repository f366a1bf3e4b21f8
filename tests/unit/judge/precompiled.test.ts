import { expect, test } from 'vitest';
import { headerToPutFirst } from '@/judge/languages/cpp';

test.each([
  ['// mine\n#include <array>\n#include<iostream>\nint main() {}', 'iostream'],
  ['#include <iostream>\n#include <bits/stdc++.h>\n', 'bits/stdc++.h'],
  ['#define _GLIBCXX_DEBUG\n#include <iostream>\n', undefined],
  ['#include <cstdio>\n// #include <iostream>\n', undefined],
  ['#include <cstdio>\nint cin;\n#include <iostream>\n', undefined],
])('%j is compiled after %s', (source, header) => {
  expect(headerToPutFirst(source)).toBe(header);
});
