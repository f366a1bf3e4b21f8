// Many inputs through one process, each in a fresh namespace or class loader. That is dozens of times
// quicker than a process each, and only nearly as clean, so it guides a search and gives no verdict.
//
// On the channel, an input is its size in 4 bytes, little-endian, and the bytes. A reply is the same,
// with the report or the standard output; its size is -1 after a crash.
import type { Conversation } from './sandbox/sandbox';

const LARGEST_REPLY_BYTES = 16 * 1024 * 1024;

/** `lost` means that the process has gone or hangs, and the series is over. */
export type SeriesReply = Buffer | 'crashed' | 'lost';

export class Series {
  private readonly chunks: AsyncIterator<Buffer>;

  constructor(private readonly conversation: Conversation) {
    this.chunks = conversation.channel[Symbol.asyncIterator]();
  }

  async ask(input: Uint8Array, timeoutMs: number): Promise<SeriesReply> {
    const timer = setTimeout(() => void this.close(), timeoutMs);
    this.conversation.channel.write(
      Buffer.concat([new Uint8Array(Uint32Array.of(input.length).buffer), input]),
    );
    const reply = await this.receive().catch(() => 'lost' as const);
    clearTimeout(timer);
    if (reply === 'lost') await this.close();
    return reply;
  }

  close(): Promise<void> {
    return this.conversation.end();
  }

  /** The program itself can write to the channel, so nothing in a reply is believed. */
  private async receive(): Promise<SeriesReply> {
    const parts: Buffer[] = [];
    let [received, size] = [0, 0];
    while (received < 4 + size) {
      const chunk = await this.chunks.next();
      if (chunk.done) return 'lost';
      parts.push(chunk.value);
      const hadHeader = received >= 4;
      received += chunk.value.length;
      if (!hadHeader && received >= 4) size = Buffer.concat(parts).readInt32LE();
      if (size > LARGEST_REPLY_BYTES) return 'lost';
    }
    return size < 0 ? 'crashed' : Buffer.concat(parts).subarray(4, 4 + size);
  }
}
