import { useLocale, useTranslations } from 'next-intl';
import { useMemo } from 'react';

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

interface Options {
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Calls the HTTP API. It rejects with an `ApiError` whose message can be shown as it is. */
export type Api = <Reply = void>(method: string, path: string, options?: Options) => Promise<Reply>;

export function useApi(): Api {
  const locale = useLocale();
  const unreachable = useTranslations('common')('unreachable');
  return useMemo(
    () =>
      async <Reply>(method: string, path: string, { body, headers, ...options }: Options = {}) => {
        let response: Response;
        let reply: unknown;
        try {
          response = await fetch(`/api/v1${path}`, {
            method,
            headers: { 'Accept-Language': locale, 'Content-Type': 'application/json', ...headers },
            body: JSON.stringify(body),
            ...options,
          });
          reply = response.status === 204 ? undefined : await response.json();
        } catch {
          throw new ApiError(0, unreachable);
        }
        if (response.ok) return reply as Reply;
        const { detail, code } = reply as { detail: string; code: string };
        throw new ApiError(response.status, detail, code);
      },
    [locale, unreachable],
  );
}

export function detailOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
