import path from 'node:path';
import { assetPath } from '../../assets';
import { signatureEnv } from '../../harness-protocol';
import { findExecutables, runTrusted } from '../../host';
import { type Execution, succeeded } from '../../sandbox/sandbox';
import { compileError, compilerGaveUp, lastWords, splitTrace } from '../diagnostics';
import type { Crash, Host, Language, Toolchain } from '../language';
import { pythonStarter } from './starter';

const DESCRIBE_INTERPRETER = `import os, sys
print(os.path.realpath(sys.executable), sys.base_prefix, sys.version.split()[0], sep="\\n")`;

export function explainPythonCrash(execution: Execution): Crash {
  const log = splitTrace(lastWords(execution)).trace ?? '';
  const message = /^\S.*/m.exec(log.replace(/^File/, '  File'))?.[0] ?? '';
  const line = [...log.matchAll(/File "solution\.py", line (\d{1,9})/g)].at(-1)?.[1];
  let cause: Crash['cause'] = null;
  if (/^[\w.]*MemoryError\b/.test(message)) cause = 'memory';
  if (message.startsWith('RecursionError')) cause = 'stack';
  return { cause, log, marks: line ? [{ line: Number(line), text: message }] : [] };
}

async function* findToolchains({ sandbox, compilerLimits }: Host): AsyncIterable<Toolchain> {
  const share = (name: string) =>
    sandbox.share(assetPath('judge/languages/python', name), `python/${name}`);
  const [harness, series] = [await share('harness.py'), await share('series.py')];
  for (const launcher of findExecutables('python3')) {
    // The name on the PATH may be a version manager's shim, which is slow and needs a shell.
    const facts = await runTrusted(launcher, ['-I', '-c', DESCRIBE_INTERPRETER]).catch(() => null);
    if (!facts) continue;
    const [python, prefix, version] = facts.split('\n');
    const argv = [python, '-I', '-B', '-X', 'utf8', '-W', 'ignore'];
    yield {
      version: `Python ${version}`,
      view: { readable: [python, path.join(prefix, 'lib')] },
      async build(box, { text, signature }) {
        await box.write('solution.py', text);
        const check = await box.run({
          role: 'program',
          argv: [...argv, harness, 'check'],
          limits: compilerLimits,
        });
        if (!succeeded(check)) {
          const { log, marks } = explainPythonCrash(check);
          return check.exceeded || !log ? compilerGaveUp() : compileError(log, marks);
        }
        return {
          command: {
            argv: [...argv, harness, 'run'],
            env: { OPENBLAS_NUM_THREADS: '1', ...signatureEnv(signature) },
            signalsStart: true,
          },
          seriesArgv: [...argv, series],
          explainCrash: explainPythonCrash,
        };
      },
    };
  }
}

export const python: Language = {
  id: 'python',
  name: 'Python',
  fileName: 'solution.py',
  allowance: { timeFactor: 3, extraMemoryMb: 64 },
  flags: 'python3 -I -X utf8',
  install: 'sudo apt install python3',
  selfTest: 'numbers: list[int] = list(map(int, input().split()))\nprint(sum(numbers))',
  starter: pythonStarter,
  findToolchains,
};
