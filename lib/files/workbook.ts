import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { assetPath } from '@/judge/host/assets';
import { Refusal } from '../base/refusal';

export interface Sheet {
  name: string;
  rows: string[][];
}

const READER = 'lib/files/workbook-reader.js';
const LIMITS = { timeout: 20_000, maxBuffer: 2 * 1024 * 1024, killSignal: 'SIGKILL' } as const;

/** In a process of its own: one cell in a sheet's far corner makes the library fill in billions. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const args = ['--max-old-space-size=96', assetPath(READER)];
  const reading = promisify(execFile)(process.execPath, args, LIMITS);
  reading.child.stdin?.on('error', () => {}).end(bytes);
  const { stdout } = await reading.catch(() => {
    throw new Refusal(422, 'rosterWorkbook');
  });
  return JSON.parse(stdout) as Sheet[];
}
