import { realpathSync } from 'node:fs';
import path from 'node:path';
import { depthOf, nameOfType } from '../../contract/value-type';
import { assetPath } from '../../host/assets';
import { type Argument, type Entry, NODE_NAMES } from '../entry';
import { signatureEnv } from '../harness-protocol';
import { type Host, RESIDENT_STACK_MB, type Source, type Toolchain } from '../language';
import { explainScriptCrash } from './crash';
import { transpileRecorded } from './instrument';
import { shareLibraries } from './share-libraries';
import { type Dialect, transpile } from './transpile';

const NODE_ENV = {
  OPENSSL_CONF: '/dev/null',
  // glibc otherwise raises this and keeps freed typed arrays, where V8's heap cannot use their memory.
  MALLOC_MMAP_THRESHOLD_: `${128 * 1024}`,
};
const QUICKJS_SLOWDOWN = 10;
/** A recorded call takes more of the stack, and keeps its variables on the heap. */
const RECORDED_EXTRA_MB = 128;

const PARTS = ['function-call', 'libraries', 'nodes', 'script'];
const PORTABLE_PARTS = ['console', 'events', 'input', 'node'].map((name) => `portable/${name}`);
const RECORDER_PARTS = ['calls', 'snapshots', 'values', 'watchers'].map(
  (name) => `recorder/${name}`,
);

interface Harnesses extends Record<'node' | 'resident' | 'portable', string> {
  libraryFolder: string;
}

interface Engine extends Pick<Toolchain, 'version' | 'view' | 'slowdown'> {
  /** The newest syntax that it reads, in esbuild's terms. */
  target: string;
  env?: Record<string, string>;
  /** The command line, up to the script. */
  argv(source: Source): string[];
  residentArgv?(source: Source): string[];
}

/** Hands the harness the top-level names that may hold the entry or a node type, however they were declared. */
function entryFooter({ name }: Entry): string {
  const valueOf = (variable: string) =>
    `typeof ${variable} === 'undefined' ? undefined : ${variable}`;
  const values = [name, 'Solution', NODE_NAMES.list, NODE_NAMES.tree].map(valueOf);
  return `\n;globalThis[Symbol.for('nemo.declared')] = [${values.join(', ')}];\n`;
}

function harnessTypeOf({ type, exceedsDouble }: Argument): string {
  return exceedsDouble ? `bigint${'[]'.repeat(depthOf(type))}` : nameOfType(type);
}

function toolchainOf(engine: Engine, dialect: Dialect): Toolchain {
  const { target, env, argv, residentArgv, ...facts } = engine;
  return {
    ...facts,
    async build(box, source) {
      const { text, entry, variant } = source;
      const script = await (variant === 'recorded' ? transpileRecorded : transpile)(
        text,
        dialect,
        target,
      );
      if ('compileError' in script) return script;
      const file = script.format === 'esm' ? 'transpiled.mjs' : 'transpiled.cjs';
      await box.write(file, script.code + (entry ? entryFooter(entry) : ''));
      return {
        command: {
          argv: [...argv(source), file],
          env: { ...env, ...signatureEnv(entry, harnessTypeOf) },
          signalsStart: true,
        },
        // Node keeps to `--stack-size` itself. Given a limit, each of its threads would reserve that much.
        stackKb: Infinity,
        residentArgv: residentArgv && [...residentArgv(source), file],
        explainCrash: (execution) => explainScriptCrash(execution, script, `solution.${dialect}`),
      };
    },
  };
}

function nodeFlags(memoryMb: number, stackMb: number): string[] {
  return [
    `--stack-size=${stackMb * 1024}`,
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
    env: { ...NODE_ENV, NODE_PATH: harnesses.libraryFolder },
    argv({ limits, stackMb, variant }) {
      const extraMb = variant === 'recorded' ? RECORDED_EXTRA_MB : 0;
      return [node, ...nodeFlags(limits.memoryMb + extraMb, stackMb + extraMb), harnesses.node];
    },
    residentArgv: ({ limits }) => [
      node,
      ...nodeFlags(limits.memoryMb, RESIDENT_STACK_MB),
      harnesses.resident,
    ],
  };
}

function quickJsEngine({ portable }: Harnesses): Engine {
  return {
    version: 'QuickJS',
    view: { readable: [] },
    slowdown: QUICKJS_SLOWDOWN,
    target: 'es2022',
    argv: () => [portable],
  };
}

/**
 * QuickJS in the portable sandbox. Elsewhere the Node that runs the judge: where it is, or else a
 * copy that the sandbox's user can reach.
 */
export async function* findScriptToolchains(
  host: Host,
  dialect: Dialect,
): AsyncIterable<Toolchain> {
  const { sandbox } = host;
  const share = (name: string) =>
    sandbox.share(assetPath('judge/languages/javascript', name), `${dialect}/${name}`);
  await Promise.all(
    [...PARTS, ...PORTABLE_PARTS, ...RECORDER_PARTS].map((name) => share(`${name}.cjs`)),
  );
  const harnesses = {
    node: await share('harness.cjs'),
    resident: await share('resident.cjs'),
    portable: await share('portable/harness.cjs'),
    libraryFolder: await shareLibraries(host, dialect),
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
