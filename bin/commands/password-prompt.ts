import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { SetupError } from '@/judge/host/setup-error';

/** Asks twice, without echo, at a terminal. Otherwise takes the first line of standard input. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY;
  const silence = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: silence, terminal });
  reader.on('SIGINT', () => reader.close());
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    if (line.done)
      throw new SetupError('No password was given. Type it, or pipe it in on one line.');
    return line.value;
  }

  try {
    const password = await ask('Password: ');
    if (terminal && password !== (await ask('Again: ')))
      throw new SetupError('The two passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}
