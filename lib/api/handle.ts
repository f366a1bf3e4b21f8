// Next's bundler drops the import that teaches `decodeText` CP949, so every route has it from here.
import '@exodus/bytes/encoding.js';
import type { z } from 'zod';
import { identifierOf, tokenIn } from '../accounts/identify';
import type { Person } from '../accounts/person';
import { recordAdminAction } from '../audit/action-log';
import { type Progress, UNWATCHED } from '../base/progress';
import { isRefusal } from '../base/refusal';
import { refusalOfFault } from '../db/storage-faults';
import type { Locale } from '../i18n/locale';
import { MESSAGES } from '../i18n/messages';
import { negotiateLocale } from '../i18n/negotiate';
import { getServices, type Services } from '../services';
import { type Endpoint, isLogged, type PathNames } from './endpoint';
import { nameOf } from './endpoints';
import { guardStream, type Permit, permitFor } from './guard-stream';
import { requirePermission } from './permission';
import { respondWithProgress } from './progress-response';
import { readBytes, readJson, requireSameOrigin, validate } from './request';
import { arrivalIn } from './request-facts';
import { eventStream, isEventStream, refusalResponse, toEvent } from './responses';

/** The largest source still fits once it is escaped as JSON. */
const DEFAULT_BODY_KB = 2048;

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** A request that has passed its endpoint's checks. */
export interface Call<Called extends Endpoint> {
  services: Services;
  request: Request;
  locale: Locale;
  person: Called['access'] extends 'anyone' ? Person | null : Person;
  params: Record<PathNames<Called['path']>, string>;
  query: Parsed<Called['query']>;
  body: Called['upload'] extends 'bytes' ? Buffer : Parsed<Called['body']>;
  /** When the request had arrived whole. It is exact only for an endpoint that `isTimed`. */
  arrivedAt: Date;
  progress: Progress;
  /** For the admins' log: what the call acts on. It starts as the path's parameters. */
  subject: Record<string, string>;
}

/** Gives a stream's events until its reader leaves. One with no value is sent as `{}`. */
type Watch<Event> = (readerLeft: AbortSignal) => AsyncGenerator<Event | null | void>;

type Reply<Called extends Endpoint> = Called['events'] extends z.ZodType
  ? Watch<z.output<Called['events']>>
  : Called['reply'] extends z.ZodType
    ? z.output<Called['reply']>
    : void;
type RouteHandler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

async function authorise(
  services: Services,
  request: Request,
  endpoint: Endpoint,
  params: Record<string, string>,
): Promise<{ person: Person | null; permit?: Permit }> {
  const { method, events, reportsProgress } = endpoint;
  if (method !== 'GET' && tokenIn(request.headers) === undefined) {
    requireSameOrigin(request, services.settings.publicUrl);
  }
  const identify = await identifierOf(services, request.headers);
  const person = await identify();
  await requirePermission(services.db, endpoint, params, person);
  if (!events && !reportsProgress) return { person };
  return { person, permit: await permitFor(services, person, identify) };
}

async function readBody(endpoint: Endpoint, request: Request): Promise<unknown> {
  const { body, upload, maxBodyKb = DEFAULT_BODY_KB } = endpoint;
  if (upload === 'bytes') return readBytes(request, maxBodyKb);
  return body && validate(body, await readJson(request, body, maxBodyKb));
}

interface Received {
  body: unknown;
  arrivedAt: Date;
}

/** Gives the function that gets the body. A fault in it shows only then, after any lack of permission. */
function receive(endpoint: Endpoint, request: Request): () => Promise<Received> {
  async function read(): Promise<Received> {
    const body = await readBody(endpoint, request);
    return { body, arrivedAt: arrivalIn(request.headers) ?? new Date() };
  }
  if (!endpoint.isTimed) return read;
  const reading = read();
  reading.catch(() => {});
  return () => reading;
}

async function admit<Called extends Endpoint>(
  endpoint: Called,
  call: Pick<Call<Called>, 'services' | 'request' | 'locale' | 'params' | 'progress'>,
  person: Person | null,
  received: () => Promise<Received>,
): Promise<Call<Called>> {
  const { request, params } = call;
  const search = Object.fromEntries(new URL(request.url).searchParams);
  return {
    ...call,
    person,
    query: endpoint.query && validate(endpoint.query, search),
    ...(await received()),
    subject: { ...params },
  } as Call<Called>;
}

/** What a stream says last when its reader has lost access. A public one's page is then drawn anew. */
function lastEventOf({ access, reportsProgress }: Endpoint, locale: Locale): Buffer | null {
  if (!reportsProgress) return access === 'anyone' ? toEvent({}) : null;
  const detail = MESSAGES[locale].refusals.signInRequired;
  return toEvent({ refusal: { status: 401, code: 'signInRequired', detail } });
}

/** Makes a route handler that checks permission, then the request, and turns refusals into replies. */
export function handle<Called extends Endpoint>(
  endpoint: Called,
  respond: (call: Call<Called>) => Promise<Reply<Called> | Response> | Reply<Called> | Response,
): RouteHandler {
  return async (request, context) => {
    const services = getServices();
    // A link or an EventSource cannot set headers, so the language can be given in the address as well.
    const asked = new URL(request.url).searchParams.get('lang');
    const locale = negotiateLocale(asked ?? request.headers.get('accept-language'));
    const params = ((await context.params) ?? {}) as Call<Called>['params'];
    let permit: Permit | undefined;
    const accessLost = new AbortController();

    async function answer(progress: Progress): Promise<Response> {
      try {
        const received = receive(endpoint, request);
        const caller = await authorise(services, request, endpoint, params);
        permit = caller.permit;
        const given = { services, request, locale, params, progress };
        const call = await admit(endpoint, given, caller.person, received);
        const reply = await respond(call);
        if (call.person && isLogged(endpoint) && !endpoint.startsTask) {
          await recordAdminAction(services, call.person.name, nameOf(endpoint), call.subject);
        }
        if (reply instanceof Response) return reply;
        if (endpoint.events) return eventStream(reply as Watch<unknown>);
        const { status = 200 } = endpoint;
        const init = { status, headers: { 'Cache-Control': 'no-store' } };
        return status === 204 ? new Response(null, init) : Response.json(reply, init);
      } catch (error) {
        if (isRefusal(error)) return refusalResponse(error, locale);
        // Work that stops because its caller has left is no fault.
        if (!progress.signal.aborted) {
          services.log.error({ err: error, route: nameOf(endpoint) }, 'A request failed');
        }
        return refusalResponse(refusalOfFault(error), locale);
      }
    }

    const response =
      endpoint.reportsProgress && request.headers.get('accept')?.includes('text/event-stream')
        ? await respondWithProgress(request, ({ report, signal }) =>
            answer({ report, signal: AbortSignal.any([signal, accessLost.signal]) }),
          )
        : await answer({ ...UNWATCHED, signal: request.signal });
    if (!permit || !isEventStream(response)) return response;
    return guardStream(services, response, permit, () => {
      accessLost.abort();
      return lastEventOf(endpoint, locale);
    });
  };
}
