import type { z } from 'zod';
import type { Person } from '../accounts/accounts';
import { identify } from '../accounts/sessions';
import type { Locale } from '../i18n/locale';
import { negotiateLocale } from '../i18n/negotiate';
import { isRefusal, Refusal } from '../refusal';
import { getServices, type Services } from '../services';
import type { Endpoint } from './endpoint';
import { readJson, requireSameOrigin, validate } from './request';
import { internalErrorResponse, refusalResponse } from './responses';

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
    requireSameOrigin(request);
  }
  const person = await identify(services, request.headers);
  if (access !== 'anyone' && !person) throw new Refusal(401, 'signInRequired');
  if (access === 'admin' && person?.role !== 'admin') throw new Refusal(403, 'adminsOnly');
  return person;
}

/** Makes a route handler that checks permission, then the request, and turns refusals into replies. */
export function handle<Called extends Endpoint>(
  endpoint: Called,
  respond: (call: Call<Called>) => Promise<Reply<Called> | Response> | Reply<Called> | Response,
): RouteHandler {
  return async (request, context) => {
    const services = getServices();
    const search = Object.fromEntries(new URL(request.url).searchParams);
    // An EventSource cannot set headers, so the language can be given in the address as well.
    const locale = negotiateLocale(search.lang ?? request.headers.get('accept-language'));
    try {
      const person = await authorise(services, request, endpoint);
      const query = endpoint.query && validate(endpoint.query, search, locale);
      const { maxBodyKb = DEFAULT_BODY_KB, status = 200 } = endpoint;
      const body =
        endpoint.body && validate(endpoint.body, await readJson(request, maxBodyKb), locale);
      const params = await context.params;

      const reply = await respond({
        services,
        request,
        locale,
        person,
        params,
        query,
        body,
      } as Call<Called>);
      if (reply instanceof Response) return reply;
      const init = { status, headers: { 'Cache-Control': 'no-store' } };
      return status === 204 ? new Response(null, init) : Response.json(reply, init);
    } catch (error) {
      if (isRefusal(error)) return refusalResponse(error, locale);
      services.log.error(
        { err: error, route: `${endpoint.method} ${endpoint.path}` },
        'A request failed',
      );
      return internalErrorResponse(locale);
    }
  };
}
