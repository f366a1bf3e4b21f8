import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

// Answered once, at build time, so the running site does not need the package.
export const dynamic = 'force-static';

/** Node's type declarations by file, for completions and diagnostics in the editor. */
export function GET(): Response {
  const folder = path.join(/* turbopackIgnore: true */ process.cwd(), 'node_modules/@types/node');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => file.endsWith('.d.ts') && !/^(ts\d|node_modules)/.test(file));
  const entries = files.map((file) => [file, readFileSync(path.join(folder, file), 'utf8')]);
  return Response.json(Object.fromEntries(entries), {
    headers: { 'Cache-Control': 'public, max-age=86400' },
  });
}
