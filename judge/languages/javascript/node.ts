import { realpathSync } from 'node:fs';
import path from 'node:path';
import { assetPath } from '../../assets';
import type { Signature } from '../../contract/signature';
import { exceedsDouble, signatureArgv } from '../../harness-protocol';
import type { Host, Toolchain } from '../language';
import { explainScriptCrash } from './trace';
import { type Dialect, transpile } from './transpile';

/** Just under the sandbox's 64 MB, so that Node notices an overflow before the kernel does. */
const STACK_KB = 60_000;

/** Hands the harness the top-level names that may hold the entry, however they were declared. */
function entryFooter({ name }: Signature): string {
  const valueOf = (variable: string) =>
    `typeof ${variable} === 'undefined' ? undefined : ${variable}`;
  return `\n;globalThis[Symbol.for('nemo.declared')] = [${valueOf(name)}, ${valueOf('Solution')}];\n`;
}

function harnessArgv(signature: Signature): string[] {
  return signatureArgv(signature, (parameter) =>
    exceedsDouble(parameter) ? parameter.type.replace('long', 'bigint') : parameter.type,
  );
}

function nodeToolchain(
  node: string,
  readable: string[],
  harness: string,
  dialect: Dialect,
): Toolchain {
  return {
    version: `Node.js ${process.versions.node}`,
    view: { readable },
    async build(box, source, signature) {
      const script = await transpile(source, dialect);
      if ('compileError' in script) return script;
      const file = script.format === 'esm' ? 'transpiled.mjs' : 'transpiled.cjs';
      await box.write(file, script.code + (signature ? entryFooter(signature) : ''));
      return {
        command: ({ memoryMb }) => ({
          argv: [
            node,
            `--stack-size=${STACK_KB}`,
            // Left alone, V8 lets garbage grow far beyond the limit before it collects.
            `--max-old-space-size=${Math.max(memoryMb - 112, 32)}`,
            '--no-warnings',
            harness,
            file,
            ...(signature ? harnessArgv(signature) : []),
          ],
          env: { OPENSSL_CONF: '/dev/null' },
          signalsStart: true,
        }),
        explainCrash: (execution) => explainScriptCrash(execution, script, `solution.${dialect}`),
      };
    },
  };
}

/** The Node that runs the judge: where it is, or else a copy that the sandbox's user can reach. */
export async function* findNodeToolchains(
  { sandbox }: Host,
  dialect: Dialect,
): AsyncIterable<Toolchain> {
  const share = (name: string) =>
    sandbox.share(assetPath('judge/languages/javascript', name), `${dialect}/${name}`);
  const [harness] = await Promise.all([share('harness.cjs'), share('function-call.cjs')]);
  const node = realpathSync(process.execPath);
  yield nodeToolchain(node, [node], harness, dialect);
  yield nodeToolchain(node, [node, path.resolve(node, '../../lib')], harness, dialect);
  yield nodeToolchain(await sandbox.share(node, `${dialect}/node`), [], harness, dialect);
}
