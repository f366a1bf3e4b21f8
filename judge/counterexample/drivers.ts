// A driver is our code, appended to a sampler or a generator, that calls the author's functions.
import { build } from 'esbuild';
import memoize from 'lodash/memoize.js';
import type { Program } from '../contract/job';
import type { Rules } from '../contract/spec';
import type { DataCache } from '../execution/data-cache';
import { assetPath } from '../host/assets';

/** A driver with the files that it requires, as one text. */
export const bundledDriver = memoize(async (folder: 'sampler' | 'recipes'): Promise<string> => {
  const entryPoints = [assetPath('judge/counterexample', folder, 'driver.cjs')];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    platform: 'node',
    write: false,
  });
  return outputFiles[0].text;
});

export async function appended(
  { language, files: [{ name, content }, ...others] }: Program,
  driver: string,
  data: DataCache,
): Promise<Program> {
  const text = `${await data.text(content)}\n\n${driver}`;
  return { language, files: [{ name, content: { text } }, ...others] };
}

/** A script that exports no `recipes` runs as it would have, and so does any other language. */
export async function drivenGenerator(
  { generator, rules }: { generator?: Program; rules: Rules },
  data: DataCache,
): Promise<Program | undefined> {
  if (generator?.language !== 'javascript' && generator?.language !== 'typescript')
    return generator;
  const driver = `;if (typeof module === 'object' && module.exports.recipes) {
    ((module) => { ${await bundledDriver('recipes')}; return module.exports; })({})(
      module.exports.recipes, ${rules.call.mode === 'stdin'});
  }`;
  return appended(generator, driver, data);
}
