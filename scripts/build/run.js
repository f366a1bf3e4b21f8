import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Ends the script with one line that says what to do.
 * @param {string} message
 * @returns {never}
 */
export function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in the checkout. A signal that stops this script stops the command first.
 * @param {string[]} argv
 * @param {{ env?: Record<string, string>, quiet?: boolean }} [options] If quiet, its output is shown only on failure.
 * @returns {Promise<{ ok: boolean, signal: string | null }>}
 */
export async function run([program, ...args], { env = {}, quiet = false } = {}) {
  const child = spawn(program, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk) => (output += chunk));

  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  const [code, signal] = await once(child, 'close');
  process.off('SIGINT', passOn).off('SIGTERM', passOn);
  if (interrupted) process.exit(130);
  if (code !== 0) process.stderr.write(output);
  return { ok: code === 0, signal };
}

/**
 * The command line of a script in node_modules.
 * @param {string} script
 * @param {...string} args
 */
export function tool(script, ...args) {
  return [process.execPath, `node_modules/${script}`, ...args];
}

/**
 * Says what is being done, with a dot every two seconds, and how long it took.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
export async function withProgress(label, action) {
  const started = Date.now();
  process.stderr.write(`${label}…`);
  const ticker = setInterval(() => process.stderr.write('.'), 2000);
  try {
    await action();
  } finally {
    clearInterval(ticker);
  }
  process.stderr.write(` ${((Date.now() - started) / 1000).toFixed(1)} s\n`);
}
