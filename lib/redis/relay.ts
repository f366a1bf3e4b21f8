import { randomUUID } from 'node:crypto';
import type { Events, Topic } from '../base/events';
import type { RedisConnection } from './connection';

interface Relayed {
  from: string;
  /** Null stands for every topic. */
  topic: Topic | null;
}

/** Makes each web process hear what the others publish. */
export async function relayEvents(events: Events, redis: RedisConnection): Promise<void> {
  const self = randomUUID();
  const relay = (topic: Topic | null) =>
    void redis.broadcast('events', { from: self, topic } satisfies Relayed);
  await redis.listen<Relayed>('events', ({ from, topic }) => {
    if (from === self) return;
    if (topic) events.receive(topic);
    else events.receiveAll();
  });
  events.relay = relay;
  redis.onReconnect(() => {
    events.receiveAll();
    relay(null);
  });
}
