// A stream was allowed for someone as they were when it opened. It ends when they no longer are.
import { isDeepStrictEqual } from 'node:util';
import { can } from '../access/policy';
import type { Identifier } from '../accounts/identify';
import type { Person } from '../accounts/person';
import type { Topic } from '../base/events';
import { readSiteSettings } from '../db/site-settings';
import type { Services } from '../services';

export interface Permit {
  /** What is published when it may have stopped holding. */
  topic: Topic;
  holds(): Promise<boolean>;
}

export async function permitFor(
  { db }: Services,
  person: Person | null,
  identify: Identifier,
): Promise<Permit> {
  if (person) {
    const holds = async () => isDeepStrictEqual(await identify(), person);
    return { topic: `account:${person.id}`, holds };
  }
  const seesPeople = async () => can(null, 'seePeople', await readSiteSettings(db));
  const sawPeople = await seesPeople();
  return { topic: 'site-settings', holds: async () => !sawPeople || seesPeople() };
}

/**
 * The permit's topic ends a stream at once. The permit is also checked before each event and
 * keep-alive, since a session may expire, and the command line publishes nothing.
 * `onLoss` may give a last event.
 */
export function guardStream(
  { events, log }: Services,
  response: Response,
  permit: Permit,
  onLoss: () => Uint8Array | null,
): Response {
  const source = response.body!.getReader();
  let output: ReadableStreamDefaultController<Uint8Array>;
  let isOver = false;

  function release(): void {
    isOver = true;
    stopListening();
    // Not awaited: the source may be in the middle of a long wait.
    source.cancel().catch(() => {});
  }
  async function check(): Promise<void> {
    const holds = await permit.holds().catch((err: unknown) => {
      log.warn({ err }, 'A stream was ended, since its reader could not be checked');
      return null;
    });
    if (holds || isOver) return;
    release();
    const lastEvent = holds === false && onLoss();
    if (lastEvent) output.enqueue(lastEvent);
    output.close();
  }
  const stopListening = events.on(permit.topic, () => void check());

  const stream = new ReadableStream<Uint8Array>({
    start: (controller) => void (output = controller),
    async pull() {
      const { done, value } = await source.read().catch((error: unknown) => {
        release();
        throw error;
      });
      if (!isOver && !done) await check();
      if (isOver) return;
      if (!done) return output.enqueue(value);
      release();
      output.close();
    },
    cancel: release,
  });
  return new Response(stream, response);
}
