import { existsSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { cachedFile } from '../../../judge/host/file-cache';
import { tempFolder } from '../../support/folders';

test('a file is built again only when its tool changes, and the stale one leaves', async () => {
  const cache = tempFolder();
  const builtBy = [];
  const headerFor = (tool) =>
    cachedFile(cache, {
      name: 'header',
      ingredients: [tool, '-O2'],
      build(destination) {
        builtBy.push(tool);
        return writeFile(destination, tool);
      },
    });

  const stale = await headerFor('gcc 12');
  expect(await headerFor('gcc 12')).toBe(stale);
  expect(readFileSync(await headerFor('gcc 13'), 'utf8')).toBe('gcc 13');
  expect(builtBy).toEqual(['gcc 12', 'gcc 13']);
  expect(existsSync(stale)).toBe(false);
});
