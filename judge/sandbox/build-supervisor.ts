import { chmod, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { assetPath } from '../host/assets';
import { cachedFile } from '../host/file-cache';
import { findExecutables, runTrusted } from '../host/programs';

/** Compiles the supervisor, unless the cache has it. It needs libc and the kernel's headers only. */
export async function buildSupervisor(cacheDir: string): Promise<string> {
  const folder = assetPath('judge/sandbox/supervisor');
  const files = (await readdir(folder)).sort().map((name) => path.join(folder, name));
  return cachedFile(cacheDir, {
    name: 'supervisor',
    ingredients: await Promise.all(files.map((file) => readFile(file))),
    async build(destination) {
      const compiler = ['gcc', 'cc', 'clang'].flatMap(findExecutables).at(0);
      if (!compiler) throw new Error('no C compiler was found');
      const sources = files.filter((file) => file.endsWith('.c'));
      const args = ['-std=gnu17', '-O2', '-o', destination, ...sources];
      // Linked statically, it also runs in another system's root. Not every host has the library.
      await runTrusted(compiler, ['-static', ...args])
        .catch(() => runTrusted(compiler, args))
        .catch((error: Error & { stderr?: string }) => {
          const lines = (error.stderr || error.message).trim().split('\n');
          const reason = lines.find((line) => /error|cannot/i.test(line)) ?? lines[0];
          throw new Error(`the C compiler ${compiler} cannot build the supervisor: ${reason}`);
        });
      await chmod(destination, 0o755);
    },
  });
}
