import { realpathSync } from 'node:fs';
import path from 'node:path';
import { assetPath } from '../../assets';
import type { Signature } from '../../contract/signature';
import type { Limits, Parameter } from '../../contract/spec';
import { exceedsDouble, signatureEnv } from '../../harness-protocol';
import type { Host, Toolchain } from '../language';
import { explainScriptCrash } from './trace';
import { type Dialect, transpile } from './transpile';

/** Just under the sandbox's 64 MB, so that Node notices an overflow before the kernel does. */
const STACK_KB = 60_000;
const NODE_ENV = {
  OPENSSL_CONF: '/dev/null',
  // glibc otherwise raises this and keeps freed typed arrays, where V8's heap cannot use their memory.
  MALLOC_MMAP_THRESHOLD_: `${128 * 1024}`,
};
const RESIDENT_MEMORY_MB = 1024;
const QUICKJS_SLOWDOWN = 10;

type Harnesses = Record<'node' | 'resident' | 'series' | 'bare' | 'bareSeries', string>;

interface Engine extends Pick<Toolchain, 'version' | 'view' | 'slowdown' | 'resident'> {
  /** The newest syntax that it reads, in esbuild's terms. */
  target: string;
  /** The command line, up to the script. */
  argv(limits: Limits): string[];
  seriesArgv(limits: Limits): string[];
}

/** Hands the harness the top-level names that may hold the entry, however they were declared. */
function entryFooter({ name }: Signature): string {
  const valueOf = (variable: string) =>
    `typeof ${variable} === 'undefined' ? undefined : ${variable}`;
  return `\n;globalThis[Symbol.for('nemo.declared')] = [${valueOf(name)}, ${valueOf('Solution')}];\n`;
}

function harnessTypeOf(parameter: Parameter): string {
  return exceedsDouble(parameter) ? parameter.type.replace('long', 'bigint') : parameter.type;
}

function toolchainOf({ target, argv, seriesArgv, ...facts }: Engine, dialect: Dialect): Toolchain {
  return {
    ...facts,
    async build(box, { text, signature, limits }) {
      const script = await transpile(text, dialect, target);
      if ('compileError' in script) return script;
      const file = script.format === 'esm' ? 'transpiled.mjs' : 'transpiled.cjs';
      await box.write(file, script.code + (signature ? entryFooter(signature) : ''));
      return {
        command: {
          argv: [...argv(limits), file],
          env: { ...NODE_ENV, ...signatureEnv(signature, harnessTypeOf) },
          signalsStart: true,
        },
        // A real module is evaluated only once.
        seriesArgv: script.format === 'cjs' ? [...seriesArgv(limits), file] : undefined,
        needsOwnProcess: script.format === 'esm',
        explainCrash: (execution) => explainScriptCrash(execution, script, `solution.${dialect}`),
      };
    },
  };
}

function nodeFlags({ memoryMb }: Pick<Limits, 'memoryMb'>): string[] {
  return [
    `--stack-size=${STACK_KB}`,
    // Left alone, V8 lets garbage grow far beyond the limit before it collects.
    `--max-old-space-size=${Math.max(memoryMb - 112, 32)}`,
    '--max-semi-space-size=8',
    // Threads that free memory fall behind on a busy host, and load must not change a verdict.
    '--single-threaded-gc',
    '--no-warnings',
  ];
}

function nodeEngine(node: string, readable: string[], harnesses: Harnesses): Engine {
  return {
    version: `Node.js ${process.versions.node}`,
    view: { readable },
    target: `node${process.versions.node}`,
    argv: (limits) => [node, ...nodeFlags(limits), harnesses.node],
    resident: {
      argv: [node, ...nodeFlags({ memoryMb: RESIDENT_MEMORY_MB }), harnesses.resident],
      env: NODE_ENV,
      forks: false,
    },
    seriesArgv: (limits) => [
      node,
      ...nodeFlags(limits),
      harnesses.series,
      harnesses.bareSeries,
      harnesses.bare,
    ],
  };
}

function quickJsEngine({ bare, bareSeries }: Harnesses): Engine {
  return {
    version: 'QuickJS',
    view: { readable: [] },
    slowdown: QUICKJS_SLOWDOWN,
    target: 'es2022',
    argv: () => [bare],
    seriesArgv: () => [bareSeries, bare],
  };
}

/**
 * QuickJS in the portable sandbox. Elsewhere the Node that runs the judge: where it is, or else a
 * copy that the sandbox's user can reach.
 */
export async function* findScriptToolchains(
  { sandbox }: Host,
  dialect: Dialect,
): AsyncIterable<Toolchain> {
  const share = (name: string) =>
    sandbox.share(assetPath('judge/languages/javascript', name), `${dialect}/${name}`);
  await Promise.all(
    [
      'function-call',
      'resident-scope',
      'bare/console',
      'bare/events',
      'bare/input',
      'bare/node',
    ].map((name) => share(`${name}.cjs`)),
  );
  const harnesses = {
    node: await share('harness.cjs'),
    resident: await share('resident.cjs'),
    bare: await share('bare/harness.cjs'),
    bareSeries: await share('bare/series.cjs'),
    series: await share('series.cjs'),
  };
  if (sandbox.name === 'portable') {
    yield toolchainOf(quickJsEngine(harnesses), dialect);
    return;
  }
  const node = realpathSync(process.execPath);
  yield toolchainOf(nodeEngine(node, [node], harnesses), dialect);
  yield toolchainOf(nodeEngine(node, [node, path.resolve(node, '../../lib')], harnesses), dialect);
  yield toolchainOf(
    nodeEngine(await sandbox.share(node, `${dialect}/node`), [], harnesses),
    dialect,
  );
}
