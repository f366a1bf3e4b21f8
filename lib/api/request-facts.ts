// What only the HTTP server knows of a request. It hands that to pages and routes in headers,
// and overwrites whatever a client has sent under their names.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { Settings } from '../base/settings';

const ADDRESS = 'x-nemo-address';
const QUERY = 'x-nemo-query';
const ARRIVAL = 'x-nemo-arrival';

/** One subscriber has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const ipv4 = /^(?:::ffff:)?([\d.]+)$/i.exec(address);
  if (ipv4) return ipv4[1];
  const [head, tail = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(':')}::/64`;
}

export function noteRequestFacts(
  { headers, socket, url = '' }: IncomingMessage,
  { publicUrl }: Pick<Settings, 'publicUrl'>,
): void {
  // A public URL means that a proxy stands in front. Only the last entry is the proxy's own word.
  const forwarded = publicUrl ? String(headers['x-forwarded-for']).split(',').pop()!.trim() : '';
  headers[ADDRESS] = networkOf(isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '::'));
  headers[QUERY] = /\?(.*)/.exec(url)?.[1] ?? '';
  headers[ARRIVAL] = '';
}

/**
 * Calls `proceed` a turn of the event loop later. By then all requests that came together have been
 * given their time, before any is worked on, and it is known whether the body came with the headers.
 */
export function noteArrival(request: IncomingMessage, proceed: () => void): void {
  const arrival = new Date().toISOString();
  setImmediate(() => {
    if (request.complete) request.headers[ARRIVAL] = arrival;
    proceed();
  });
}

/** Null if the body was still on its way. */
export function arrivalIn(headers: Headers): Date | null {
  const arrival = headers.get(ARRIVAL);
  return arrival ? new Date(arrival) : null;
}

export function clientAddressIn(headers: Headers): string {
  return headers.get(ADDRESS) ?? '';
}

/** As the address bar has it: empty, or from the `?` on. */
export function pageQueryIn(headers: Headers): string {
  const query = new URLSearchParams(headers.get(QUERY) ?? '');
  // Next adds this when it fetches a page for a link.
  query.delete('_rsc');
  return query.size > 0 ? `?${query}` : '';
}
