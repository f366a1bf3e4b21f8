import type { Conversation, ConversationReply } from './sandbox/sandbox';

/**
 * Many inputs through one process, each in a fresh scope or class loader. That is dozens of times
 * quicker than a process each, and only nearly as clean, so it guides a search and gives no verdict.
 * A reply is the report or the standard output. sandbox/channel.ts has the format.
 */
export class Series {
  constructor(private readonly conversation: Conversation) {}

  /** After `lost`, the series is over. */
  async ask(input: Uint8Array, timeoutMs: number): Promise<ConversationReply> {
    const timer = setTimeout(() => void this.close(), timeoutMs);
    const reply = await this.conversation.ask(input);
    clearTimeout(timer);
    if (reply === 'lost') await this.close();
    return reply;
  }

  close(): Promise<void> {
    return this.conversation.end();
  }
}
