import { SourceMap, type SourceMapPayload } from 'node:module';
import { type Message, transform, type TransformFailure } from 'esbuild';
import type { SourceMark } from '../../contract/verdict';
import { compileError } from '../diagnostics';
import type { CompileError } from '../language';

export type Dialect = 'js' | 'ts';

export interface Transpiled {
  code: string;
  /** Only top-level `await` and `import.meta` need a real module. All else becomes CommonJS, in sloppy mode. */
  format: 'cjs' | 'esm';
  /** From a place in `code` to the place in the source. Both count from 1. */
  locate(line: number, column: number): { line: number; column: number } | null;
}

function toMark({ text, location }: Message): SourceMark {
  // esbuild counts columns in bytes.
  const before = Buffer.from(location?.lineText ?? '').subarray(0, location?.column);
  return { line: location?.line ?? 1, column: before.toString().length + 1, text };
}

function describe(errors: Message[], fileName: string): CompileError {
  const marks = errors.map(toMark);
  const entries = marks.map(({ line, column, text }, index) => {
    const sourceLine = errors[index].location?.lineText.slice(0, 200) ?? '';
    return `${fileName}:${line}:${column}: ${text}\n    ${sourceLine.trim()}`;
  });
  return compileError(entries.join('\n'), marks);
}

/** Runs outside the sandbox, which is safe because `transform` neither reads files nor runs code. */
export async function transpile(
  source: string,
  dialect: Dialect,
  target: string,
  { format = 'cjs', keepNames }: { format?: Transpiled['format']; keepNames?: boolean } = {},
): Promise<Transpiled | CompileError> {
  try {
    const { code, map, warnings } = await transform(source, {
      loader: dialect,
      format,
      target,
      keepNames,
      charset: 'utf8',
      treeShaking: false,
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      // A compiled function has no `import()`, so it becomes a promise of a `require`.
      supported: { 'dynamic-import': format === 'esm' },
    });
    if (format === 'cjs' && warnings.some(({ id }) => id === 'empty-import-meta'))
      return await transpile(source, dialect, target, { format: 'esm', keepNames });
    return {
      code,
      format,
      locate(line, column) {
        const entry = new SourceMap(JSON.parse(map) as SourceMapPayload).findEntry(
          line - 1,
          column - 1,
        );
        if (!('originalLine' in entry)) return null;
        return { line: entry.originalLine + 1, column: entry.originalColumn + 1 };
      },
    };
  } catch (error) {
    const { errors } = error as Partial<TransformFailure>;
    if (!errors) throw error;
    if (format === 'cjs' && errors.some(({ text }) => text.startsWith('Top-level await'))) {
      return transpile(source, dialect, target, { format: 'esm', keepNames });
    }
    return describe(errors, `solution.${dialect}`);
  }
}
