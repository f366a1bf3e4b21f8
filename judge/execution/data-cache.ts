import { LRUCache } from 'lru-cache';
import { parseInput } from '../contract/input/text-form';
import type { Data } from '../contract/job';
import { signatureOf } from '../contract/signature';
import type { Rules } from '../contract/spec';
import { hashOf } from '../host/hash';
import { packArguments } from '../languages/harness-protocol';

const CACHE_BYTES = 128 * 1024 * 1024;

export type FetchBlob = (hash: string) => Promise<Uint8Array>;

/** A valid input in the form that a program receives. */
export function encodeInput(text: string, rules: Rules): Buffer {
  const signature = signatureOf(rules);
  return signature ? packArguments(parseInput(text, rules), signature) : Buffer.from(text);
}

/** Stored data by hash, so that a test is fetched and decoded once, not for every submission. */
export class DataCache {
  private readonly entries = new LRUCache<string, Buffer, () => Promise<Buffer>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length + 1,
    fetchMethod: (_key, _stale, { context: load }) => load(),
    ignoreFetchAbort: true,
  });

  constructor(private readonly fetchBlob: FetchBlob) {}

  async text(data: Data): Promise<string> {
    if ('text' in data) return data.text;
    const bytes = await this.entries.forceFetch(data.hash, {
      context: () => this.fetch(data.hash),
    });
    return bytes.toString();
  }

  async encodedInput(data: Data, rules: Rules): Promise<Buffer> {
    const encode = async () => encodeInput(await this.text(data), rules);
    if (rules.call.mode === 'stdin') return encode();
    const hash = 'hash' in data ? data.hash : hashOf(data.text);
    const signature = JSON.stringify([rules.call, rules.input.parameters.map(({ type }) => type)]);
    return this.entries.forceFetch(`${hash} as ${signature}`, { context: encode });
  }

  private async fetch(hash: string): Promise<Buffer> {
    const bytes = Buffer.from(await this.fetchBlob(hash));
    if (hashOf(bytes) !== hash) {
      throw new Error(`The data of ${hash} arrived damaged`);
    }
    return bytes;
  }
}
