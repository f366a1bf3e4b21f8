import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { messageOf, SetupError } from '@/judge/host/setup-error';

const RECONNECT_MS = 500;
const COMMAND_TIMEOUT_MS = 3000;

/** What one process holds open. All of it reconnects by itself. */
export class RedisConnection {
  /** Fails at once while Redis is away. */
  readonly commands: Redis;
  /** Its commands wait for Redis to come back, as BullMQ needs. */
  readonly patient: Redis;
  private readonly subscriber: Redis;

  private constructor(url: string) {
    const open = (options: RedisOptions) =>
      new Redis(url, {
        lazyConnect: true,
        retryStrategy: () => RECONNECT_MS,
        ...options,
      }).setMaxListeners(0);
    this.commands = open({ enableOfflineQueue: false, commandTimeout: COMMAND_TIMEOUT_MS });
    this.patient = open({ maxRetriesPerRequest: null });
    this.subscriber = open({ maxRetriesPerRequest: null });
  }

  static async open(url: string, log: Logger): Promise<RedisConnection> {
    const connection = new RedisConnection(url);
    const { commands, clients } = connection;
    let lastError: unknown;
    for (const client of clients) client.on('error', (error) => (lastError = error));
    try {
      await Promise.all(clients.map((client) => client.connect()));
    } catch (error) {
      connection.close();
      throw new SetupError(
        `Cannot reach Redis at ${new URL(url).host} (${messageOf(lastError ?? error)}). Start it, or correct REDIS_URL.`,
      );
    }
    let isAway = false;
    commands.on('reconnecting', () => {
      if (!isAway) log.warn('Redis is away; jobs wait in the database meanwhile');
      isAway = true;
    });
    commands.on('ready', () => {
      log.info('Redis is back');
      isAway = false;
    });
    return connection;
  }

  get isReady(): boolean {
    return this.clients.every(({ status }) => status === 'ready');
  }

  /** Whoever is not listening at this moment misses it. */
  async broadcast(channel: string, message: unknown): Promise<void> {
    await this.commands.publish(this.nameOf(channel), JSON.stringify(message)).catch(() => {});
  }

  async listen<Message>(channel: string, receive: (message: Message) => void): Promise<void> {
    const name = this.nameOf(channel);
    this.subscriber.on('message', (from: string, json: string) => {
      if (from === name) receive(JSON.parse(json) as Message);
    });
    await this.subscriber.subscribe(name);
  }

  /** Broadcasts may have been lost, in either direction, before this. */
  onReconnect(listener: () => void): void {
    for (const client of this.clients) client.on('ready', listener);
  }

  close(): void {
    for (const client of this.clients) client.disconnect();
  }

  private get clients(): Redis[] {
    return [this.commands, this.patient, this.subscriber];
  }

  /** Channels, unlike keys, are shared by all of a server's numbered databases. */
  private nameOf(channel: string): string {
    return `nemo:${this.commands.options.db}:${channel}`;
  }
}
