// Next's bundler drops the import that teaches `decodeText` CP949, so every route has it from here.
import '@exodus/bytes/encoding.js';
import type { z } from 'zod';
import type { Person } from '../accounts/accounts';
import { identify } from '../accounts/sessions';
import { recordAdminAction } from '../admin/action-log';
import { storageFaultOf } from '../db/storage-faults';
import type { Locale } from '../i18n/locale';
import { negotiateLocale } from '../i18n/negotiate';
import { type Progress, UNWATCHED } from '../progress';
import { isRefusal, Refusal } from '../refusal';
import { getServices, type Services } from '../services';
import type { Endpoint } from './endpoint';
import { nameOf } from './endpoints';
import { respondWithProgress } from './progress-response';
import { readJson, requireSameOrigin, validate } from './request';
import { internalErrorResponse, refusalResponse } from './responses';
import { waitForWriteTurn } from './write-turns';

/** The largest source still fits once it is escaped as JSON. */
const DEFAULT_BODY_KB = 2048;

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;
type PathNames<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PathNames<Rest>
  : never;

/** A request that has passed its endpoint's checks. */
export interface Call<Called extends Endpoint> {
  services: Services;
  request: Request;
  locale: Locale;
  person: Called['access'] extends 'anyone' ? Person | null : Person;
  params: Record<PathNames<Called['path']>, string>;
  query: Parsed<Called['query']>;
  body: Parsed<Called['body']>;
  progress: Progress;
  /** For the admins' log: what the call acts on. It starts as the path's parameters. */
  subject: Record<string, string>;
}

type Reply<Called extends Endpoint> = Called['reply'] extends z.ZodType
  ? z.output<Called['reply']>
  : void;
type RouteHandler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

async function authorise(
  services: Services,
  request: Request,
  { method, access }: Endpoint,
): Promise<Person | null> {
  if (method !== 'GET' && !/^Bearer /i.test(request.headers.get('authorization') ?? '')) {
    requireSameOrigin(request, services.settings.publicUrl);
  }
  const person = await identify(services, request.headers);
  if (access !== 'anyone' && !person) throw new Refusal(401, 'signInRequired');
  if (access === 'admin' && person?.role !== 'admin') throw new Refusal(403, 'adminsOnly');
  return person;
}

async function admit<Called extends Endpoint>(
  endpoint: Called,
  call: Pick<Call<Called>, 'services' | 'request' | 'locale' | 'params' | 'progress'>,
): Promise<Call<Called>> {
  const { services, request, locale, params } = call;
  const { query, body, maxBodyKb = DEFAULT_BODY_KB } = endpoint;
  const search = Object.fromEntries(new URL(request.url).searchParams);
  return {
    ...call,
    person: await authorise(services, request, endpoint),
    query: query && validate(query, search, locale),
    body: body && validate(body, await readJson(request, body, maxBodyKb), locale),
    subject: { ...params },
  } as Call<Called>;
}

function isLogged({ access, method, changesNothing }: Endpoint): boolean {
  return access === 'admin' && method !== 'GET' && !changesNothing;
}

/** Makes a route handler that checks permission, then the request, and turns refusals into replies. */
export function handle<Called extends Endpoint>(
  endpoint: Called,
  respond: (call: Call<Called>) => Promise<Reply<Called> | Response> | Reply<Called> | Response,
): RouteHandler {
  return async (request, context) => {
    const services = getServices();
    // An EventSource cannot set headers, so the language can be given in the address as well.
    const asked = new URL(request.url).searchParams.get('lang');
    const locale = negotiateLocale(asked ?? request.headers.get('accept-language'));
    const params = (await context.params) as Call<Called>['params'];

    async function answer(progress: Progress): Promise<Response> {
      try {
        if (endpoint.method !== 'GET') await waitForWriteTurn(services);
        const call = await admit(endpoint, { services, request, locale, params, progress });
        const reply = await respond(call);
        if (call.person && isLogged(endpoint)) {
          await recordAdminAction(services, call.person.name, nameOf(endpoint), call.subject);
        }
        if (reply instanceof Response) return reply;
        const { status = 200 } = endpoint;
        const init = { status, headers: { 'Cache-Control': 'no-store' } };
        return status === 204 ? new Response(null, init) : Response.json(reply, init);
      } catch (error) {
        if (isRefusal(error)) return refusalResponse(error, locale);
        // Work that stops because its caller has left is no fault.
        if (!request.signal.aborted) {
          services.log.error({ err: error, route: nameOf(endpoint) }, 'A request failed');
        }
        const fault = storageFaultOf(error);
        if (!fault) return internalErrorResponse(locale);
        return refusalResponse(new Refusal(503, fault, { retryAfterSeconds: 5 }), locale);
      }
    }

    return endpoint.reportsProgress && request.headers.get('accept')?.includes('text/event-stream')
      ? respondWithProgress(request, answer)
      : answer({ ...UNWATCHED, signal: request.signal });
  };
}
