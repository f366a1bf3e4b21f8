// The messages of a conversation on Linux. Each is its size in 4 bytes, little-endian, and then its
// bytes. A reply of size -1 says that the input failed.
import type { Duplex } from 'node:stream';
import type { ConversationReply } from './sandbox';

const LARGEST_REPLY_BYTES = 16 * 1024 * 1024;

/** The program itself can write to the channel, so nothing in a reply is believed. */
export async function readReply(chunks: AsyncIterator<Buffer>): Promise<ConversationReply> {
  const parts: Buffer[] = [];
  let [received, size] = [0, 0];
  while (received < 4 + size) {
    const chunk = await chunks.next();
    if (chunk.done) return 'lost';
    parts.push(chunk.value);
    const hadHeader = received >= 4;
    received += chunk.value.length;
    if (!hadHeader && received >= 4) size = Buffer.concat(parts).readInt32LE();
    if (size > LARGEST_REPLY_BYTES) return 'lost';
  }
  return size < 0 ? 'failed' : Buffer.concat(parts).subarray(4, 4 + size);
}

export function askerOn(channel: Duplex): (input: Uint8Array) => Promise<ConversationReply> {
  const chunks = channel[Symbol.asyncIterator]() as AsyncIterator<Buffer>;
  return (input) => {
    channel.write(Buffer.concat([new Uint8Array(Uint32Array.of(input.length).buffer), input]));
    return readReply(chunks).catch(() => 'lost');
  };
}
