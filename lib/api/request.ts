import type { z } from 'zod';
import { refusalOfIssue } from '../base/issues';
import { Refusal } from '../base/refusal';
import { checkJsonSize } from './json-size';

/** Browsers say where a request comes from. A write from another site would ride on our cookie. */
export function requireSameOrigin({ headers }: Request, publicUrl: string | undefined): void {
  const site = headers.get('sec-fetch-site');
  const origin = headers.get('origin');
  // Browsers send Sec-Fetch-Site only over HTTPS and to localhost. A proxy may replace Host.
  const isOurs = site
    ? site === 'same-origin' || site === 'none'
    : origin === null || origin === publicUrl || URL.parse(origin)?.host === headers.get('host');
  if (!isOurs) throw new Refusal(403, 'otherOrigin');
}

/** Stops reading as soon as the body is too large, whatever its headers claim. */
export async function readBytes({ body, headers }: Request, limitKb: number): Promise<Buffer> {
  const tooLarge = new Refusal(413, 'bodyTooLarge', { params: { limitKb } });
  if (Number(headers.get('content-length')) > limitKb * 1024) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limitKb * 1024) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A body may be left out where its schema has a default. */
export async function readJson(
  request: Request,
  schema: z.ZodType,
  limitKb: number,
): Promise<unknown> {
  const bytes = await readBytes(request, limitKb);
  if (bytes.length === 0 && schema.safeParse(undefined).success) return undefined;
  checkJsonSize(bytes);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal(400, 'unreadableBody');
  }
}

export function validate(schema: z.ZodType, value: unknown): unknown {
  const { data, error } = schema.safeParse(value);
  if (error) throw refusalOfIssue(error.issues[0]);
  return data;
}
