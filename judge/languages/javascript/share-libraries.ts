import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { assetPath } from '../../host/assets';
import { cachedFile } from '../../host/file-cache';
import type { Host } from '../language';

/** Shares each library as one file, and returns the `node_modules` folder that they are in. */
export async function shareLibraries({ sandbox, cacheDir }: Host, folder: string): Promise<string> {
  const requireOwn = createRequire(assetPath('package.json'));
  const { LIBRARIES } = requireOwn(
    './judge/languages/javascript/libraries.cjs',
  ) as typeof import('./libraries.cjs');
  const shared = Object.keys(LIBRARIES).map(async (name) => {
    const bundle = await cachedFile(cacheDir, {
      name: `library-${path.basename(name)}`,
      // Our own file has the versions of what a library itself imports.
      ingredients: [await readFile(assetPath('package.json'))],
      build: (outfile) =>
        build({
          entryPoints: [requireOwn.resolve(name)],
          outfile,
          bundle: true,
          format: 'cjs',
          minifyWhitespace: true,
          logLevel: 'silent',
        }),
    });
    const file = await sandbox.share(bundle, `${folder}/node_modules/${name}.js`);
    return file.slice(0, -`/${name}.js`.length);
  });
  return (await Promise.all(shared))[0];
}
