// The API as its callers see it. Only types come from the endpoint list, so a browser loads no schema.
import type { z } from 'zod';
import type { Locale } from '../i18n/locale';
import type { PathNames } from './endpoint';
import type { ENDPOINTS } from './endpoints';

type Listed = (typeof ENDPOINTS)[keyof typeof ENDPOINTS];
type ByRoute = { [Each in Listed as `${Each['method']} ${Each['path']}`]: Each };
type RouteWith<Part> = { [R in keyof ByRoute]: ByRoute[R] extends Part ? R : never }[keyof ByRoute];

/** A method and a path, such as `GET /problems/{slug}`. */
export type Route = keyof ByRoute;
export type StreamRoute = RouteWith<{ events: z.ZodType }>;
export type DownloadRoute = RouteWith<{ download: string }>;
export type TaskRoute = RouteWith<{ startsTask: true }>;
/** It answers with JSON, or with nothing. */
export type JsonRoute = Exclude<Route, StreamRoute | DownloadRoute>;

type Params<Path> = [PathNames<Path>] extends [never]
  ? { params?: never }
  : { params: Record<PathNames<Path>, string | number> };

/** As the server reads it, but a cursor may also be the text that a list gave as `next`. */
type QueryFields<Schema> = {
  [Key in keyof z.input<Schema>]:
    z.output<Schema>[Key & keyof z.output<Schema>] | (Key extends 'cursor' ? string : never);
};

type Query<Called> = Called extends { query: infer Schema }
  ? object extends QueryFields<Schema>
    ? { query?: QueryFields<Schema> }
    : { query: QueryFields<Schema> }
  : { query?: never };

type Content<Called> = Called extends { body: infer Schema }
  ? { body: z.input<Schema> }
  : Called extends { upload: 'bytes' }
    ? { bytes: Blob }
    : Called extends { upload: { shape: infer Shape extends z.ZodRawShape } }
      ? { form: z.input<z.ZodObject<Shape & { file: z.ZodCustom<File, File> }>> }
      : { body?: never };

type Reply<Called> = Called extends { reply: infer Schema } ? z.output<Schema> : void;

/** A public stream ends with an empty event when its reader has lost access. */
type Event<Called> = Called extends { events: infer Schema }
  ? | z.output<Schema>
    | (Called extends { access: 'anyone' } ? { [Key in keyof z.output<Schema>]?: never } : never)
  : never;

export type InputOf<R extends Route> = {
  [Each in Route]: Params<ByRoute[Each]['path']> & Query<ByRoute[Each]> & Content<ByRoute[Each]>;
}[R];
export type ReplyOf<R extends Route> = { [Each in Route]: Reply<ByRoute[Each]> }[R];
export type EventOf<R extends StreamRoute> = { [Each in StreamRoute]: Event<ByRoute[Each]> }[R];

interface AnyInput {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | string[] | undefined>;
  body?: unknown;
  bytes?: Blob;
  form?: Record<string, string | File | undefined>;
}

export interface ApiRequest {
  method: string;
  /** From the site's root. */
  address: string;
  headers: Record<string, string>;
  body?: string | Blob | FormData;
}

function givenIn<Value>(fields: Record<string, Value | undefined>): [string, Value][] {
  return Object.entries(fields).filter((field): field is [string, Value] => field[1] !== undefined);
}

function toAddress(route: Route, { params = {}, query = {} }: AnyInput): string {
  const path = route
    .split(' ')[1]
    .replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name]));
  const search = new URLSearchParams(givenIn(query).map(([key, value]) => [key, String(value)]));
  return `/api/v1${path}?${search}`.replace(/\?$/, '');
}

function toContent({ body, bytes, form }: AnyInput): Pick<ApiRequest, 'headers' | 'body'> {
  if (body !== undefined)
    return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  if (!form) return { headers: {}, body: bytes };
  const data = new FormData();
  for (const [name, value] of givenIn(form)) data.set(name, value);
  return { headers: {}, body: data };
}

/** What to send. Replies and refusals then come in the language of `locale`. */
export function requestOf<R extends Route>(
  route: R,
  input: InputOf<R>,
  locale: Locale,
): ApiRequest {
  const { headers, body } = toContent(input);
  return {
    method: route.split(' ')[0],
    address: toAddress(route, input),
    headers: { ...headers, 'Accept-Language': locale },
    body,
  };
}

/** For a link or an image. They send no headers of ours, so a language goes in the address. */
export function addressOf<R extends DownloadRoute>(
  route: R,
  input: InputOf<R>,
  lang?: Locale,
): string {
  const { params, query }: AnyInput = input;
  return toAddress(route, { params, query: { ...query, lang } });
}
