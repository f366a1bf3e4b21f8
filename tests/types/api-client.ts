// Nothing here runs. `npm run typecheck` fails if a call that is marked as wrong compiles.
import { expectTypeOf } from 'vitest';
import type { Api } from '@/app/_client/api';
import { addressOf, type EventOf, type ReplyOf, type Route } from '@/lib/api/routes';
import type { ProblemDetail, SubmissionView } from '@/lib/schemas';

declare const api: Api;
declare const file: File;
const params = { slug: 'rotate-image' };

expectTypeOf(api('GET /problems/{slug}', { params })).resolves.toEqualTypeOf<ProblemDetail>();
expectTypeOf<ReplyOf<'DELETE /session'>>().toBeVoid();
expectTypeOf<EventOf<'GET /submissions/{id}/events'>>().toEqualTypeOf<SubmissionView>();
// A public stream's last event may be empty.
expectTypeOf<EventOf<'GET /sets/events'>['stamp']>().toEqualTypeOf<string | undefined>();
expectTypeOf<'PUT /health'>().not.toExtend<Route>();

// @ts-expect-error There is no such route.
void api('GET /problem/{slug}', { params });
// @ts-expect-error Its parameter has another name.
void api('GET /submissions/{id}', { params });
// @ts-expect-error A stream is not JSON.
void api('GET /sets/events', {});

void api('GET /submissions', { query: { problem: 'rotate-image', cursor: '50' } });
// @ts-expect-error There is no such filter.
void api('GET /submissions', { query: { slug: 'rotate-image' } });
// @ts-expect-error There is no such period.
void api('GET /leaderboard', { query: { period: 'year' } });
// @ts-expect-error It needs a language.
void api('GET /problems/{slug}/drafts/history', { params });

void api('POST /problems/{slug}/rejudge', { params, body: { scope: 'all' } });
// @ts-expect-error An optional field is misspelt.
void api('POST /problems/{slug}/rejudge', { params, body: { scope: 'all', submision: 1 } });
// @ts-expect-error The source is missing.
void api('POST /runs', { body: { problem: 'rotate-image', language: 'python' } });

void api('POST /problems/import', { form: { file, slug: 'copy' } });
// @ts-expect-error The file is missing.
void api('POST /problems/import', { form: { slug: 'copy' } });
// @ts-expect-error It takes a form.
void api('POST /problems/import', { bytes: file });

addressOf('GET /problems/{slug}/export', { params });
// @ts-expect-error It is no file.
addressOf('GET /problems/{slug}', { params });
