import path from 'node:path';
import { assetPath } from '../../assets';
import { signatureEnv } from '../../harness-protocol';
import { findExecutables, runTrusted } from '../../host';
import { type Box, type Execution, succeeded } from '../../sandbox/sandbox';
import { compileError, compilerGaveUp, lastWords, splitTrace } from '../diagnostics';
import type { Crash, Host, Language, Toolchain } from '../language';
import { pythonStarter } from './starter';

const DESCRIBE_INTERPRETER = `import os, sys
print(os.path.realpath(sys.executable), sys.base_prefix, sys.version.split()[0], sep="\\n")`;

const PYTHON_ENV = { OPENBLAS_NUM_THREADS: '1' };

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
  const residentFile = await share('resident.py');
  for (const launcher of findExecutables('python3')) {
    // The name on the PATH may be a version manager's shim, which is slow and needs a shell.
    const facts = await runTrusted(launcher, ['-I', '-c', DESCRIBE_INTERPRETER]).catch(() => null);
    if (!facts) continue;
    const [python, prefix, version] = facts.split('\n');
    const argv = [python, '-I', '-B', '-X', 'utf8', '-W', 'ignore'];
    const resident = { argv: [...argv, residentFile], env: PYTHON_ENV, forks: true };

    /** In a fork, which is quick. Only a process of its own describes a fault. */
    async function checkSyntax(box: Box): Promise<Execution> {
      const forking = box.reside?.(resident);
      const quick = await forking?.run({ limits: compilerLimits });
      forking?.putBack();
      if (quick && succeeded(quick)) return quick;
      return box.run({
        role: 'program',
        argv: [...argv, '-S', harness, 'check'],
        limits: compilerLimits,
      });
    }

    yield {
      version: `Python ${version}`,
      view: { readable: [python, path.join(prefix, 'lib')] },
      resident,
      async build(box, { text, signature }) {
        await box.write('solution.py', text);
        const check = await checkSyntax(box);
        if (!succeeded(check)) {
          const { log, marks } = explainPythonCrash(check);
          return check.exceeded || !log ? compilerGaveUp() : compileError(log, marks);
        }
        return {
          command: {
            argv: [...argv, harness, 'run'],
            env: { ...PYTHON_ENV, ...signatureEnv(signature) },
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
