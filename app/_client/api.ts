import { useLocale, useTranslations } from 'next-intl';
import { useMemo } from 'react';
import { type InputOf, type JsonRoute, type ReplyOf, requestOf } from '@/lib/api/routes';
import type { RefusalKey } from '@/lib/base/refusal';

export class ApiError extends Error {
  constructor(
    /** 0 if the server could not be reached. */
    readonly status: number,
    detail: string,
    /** Names the cause. */
    readonly code = '',
  ) {
    super(detail);
  }
}

export function isRefused(error: unknown, code: RefusalKey): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function detailOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Options {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Calls the HTTP API. It rejects with an `ApiError` whose message can be shown as it is. */
export type Api = <R extends JsonRoute>(
  route: R,
  input: InputOf<R>,
  options?: Options,
) => Promise<ReplyOf<R>>;

export function useApi(): Api {
  const locale = useLocale();
  const unreachable = useTranslations('common')('unreachable');
  return useMemo(
    () =>
      async <R extends JsonRoute>(route: R, input: InputOf<R>, options: Options = {}) => {
        const { address, ...request } = requestOf(route, input, locale);
        const headers = { ...request.headers, ...options.headers };
        let response: Response;
        let reply: unknown;
        try {
          response = await fetch(address, { ...request, ...options, headers });
          reply = response.status === 204 ? undefined : await response.json();
        } catch {
          throw new ApiError(0, unreachable);
        }
        if (response.ok) return reply as ReplyOf<R>;
        const { detail, code } = reply as { detail: string; code: string };
        throw new ApiError(response.status, detail, code);
      },
    [locale, unreachable],
  );
}
