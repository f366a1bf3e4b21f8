import { EventSourceParserStream } from 'eventsource-parser/stream';
import { SetupError } from '@/judge/host/setup-error';
import { type InputOf, type ReplyOf, requestOf, type Route } from '@/lib/api/routes';
import type { Locale } from '@/lib/i18n/locale';
import { TRANSLATORS } from '@/lib/i18n/translate';
import type { NewSubmission, SubmissionView, Withheld } from '@/lib/schemas';
import { harmless } from './terminal-text';

/** A running site, and who we are to it. */
export interface Remote {
  server: string;
  token: string;
  locale: Locale;
}

function request<R extends Route>(
  { server, token, locale }: Remote,
  route: R,
  input: InputOf<R>,
): Promise<Response> {
  const { address, headers, ...sent } = requestOf(route, input, locale);
  return fetch(server + address, {
    ...sent,
    headers: { ...headers, Authorization: `Bearer ${token}` },
  });
}

export async function sendSubmission(remote: Remote, body: NewSubmission): Promise<SubmissionView> {
  const response = await request(remote, 'POST /submissions', { body }).catch(() => null);
  const reply = (await response?.json().catch(() => null)) as { detail?: string } | null;
  if (response?.status === 201 && reply) return reply as SubmissionView;
  const { server, locale } = remote;
  throw new SetupError(
    reply?.detail ?? TRANSLATORS[locale]('commands.submit.unreachable', { server }),
  );
}

/** Reports each state of a submission, and returns the last. */
export async function followSubmission(
  remote: Remote,
  id: number,
  onChange: (submission: SubmissionView) => void,
): Promise<SubmissionView> {
  try {
    const { body } = await request(remote, 'GET /submissions/{id}/events', { params: { id } });
    const events = body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    for await (const { data } of events ?? []) {
      const submission = JSON.parse(data) as SubmissionView;
      onChange(submission);
      if (submission.status === 'done') return submission;
    }
  } catch (error) {
    // This is how fetch reports a broken connection.
    if (!(error instanceof TypeError)) throw error;
  }
  throw new SetupError(TRANSLATORS[remote.locale]('commands.submit.interrupted', { id }));
}

/** Empty if the site does not say. It refuses what it withholds all the same. */
export async function fetchWithheld(remote: Remote, slug: string): Promise<Withheld> {
  const response = await request(remote, 'GET /problems/{slug}', { params: { slug } }).catch(
    () => null,
  );
  const reply = (await response?.json().catch(() => null)) as { withheld?: Withheld } | null;
  return reply?.withheld ?? {};
}

/** Waits for it. Null if the site does not answer, which changes nothing about the verdict. */
export async function fetchExplanation<
  R extends 'GET /submissions/{id}/counterexample' | 'GET /submissions/{id}/growth',
>(remote: Remote, route: R, input: InputOf<R>): Promise<ReplyOf<R> | null> {
  const response = await request(remote, route, input).catch(() => null);
  const reply = (await response?.json().catch(() => null)) as { detail?: string } | null;
  if (response?.ok) return reply as ReplyOf<R> | null;
  if (reply?.detail) console.log(harmless(reply.detail));
  return null;
}
