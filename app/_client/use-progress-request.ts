import { createParser } from 'eventsource-parser';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { type InputOf, type JsonRoute, type ReplyOf, requestOf } from '@/lib/api/routes';
import type { ProgressEvent } from '@/lib/base/progress';
import { ApiError } from './api';

/** `sending` counts bytes on their way up, and `working` whatever the server counts. */
export interface Step {
  phase: 'sending' | 'working';
  done: number;
  total: number;
}

interface Options {
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export interface ProgressRequest {
  /** Null until a request reports, and again once it has ended. */
  step: Step | null;
  /** Calls a route that reports progress, or that takes a file. */
  call<R extends JsonRoute>(
    this: void,
    route: R,
    input: InputOf<R>,
    options?: Options,
  ): Promise<ReplyOf<R>>;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A request ends when its component goes. Only XMLHttpRequest tells how far an upload is. */
export function useProgressRequest(): ProgressRequest {
  const locale = useLocale();
  const unreachable = useTranslations('common')('unreachable');
  const [step, setStep] = useState<Step | null>(null);
  const current = useRef<XMLHttpRequest>(null);
  useEffect(() => () => current.current?.abort(), []);

  function call<R extends JsonRoute>(
    route: R,
    input: InputOf<R>,
    options: Options = {},
  ): Promise<ReplyOf<R>> {
    type Reply = ReplyOf<R>;
    const { method, address, headers, body } = requestOf(route, input, locale);
    const request = (current.current = new XMLHttpRequest());
    return new Promise<Reply>((resolve, reject) => {
      function receive(event: ProgressEvent<Reply>): void {
        if ('progress' in event) setStep({ phase: 'working', ...event.progress });
        else if ('result' in event) resolve(event.result);
        else reject(new ApiError(event.refusal.status, event.refusal.detail, event.refusal.code));
      }
      const parser = createParser({
        onEvent: ({ data }) => receive(JSON.parse(data) as ProgressEvent<Reply>),
      });
      const isStream = () => request.getResponseHeader('Content-Type')?.includes('event-stream');
      let read = 0;
      function readOn(): void {
        if (isStream()) parser.feed(request.responseText.slice(read));
        read = request.responseText.length;
      }
      request.onprogress = readOn;
      request.onload = () => {
        if (isStream()) return readOn();
        const reply = parseJson(request.responseText);
        if (request.status < 300) receive({ result: reply as Reply });
        else if (reply) receive({ refusal: reply } as ProgressEvent<Reply>);
      };
      request.onloadend = () => reject(new ApiError(0, unreachable));

      request.open(method, address);
      request.setRequestHeader('Accept', 'text/event-stream, application/json');
      for (const [name, value] of Object.entries({ ...headers, ...options.headers }))
        request.setRequestHeader(name, value);
      if (typeof body === 'object') {
        request.upload.onprogress = ({ loaded, total }) =>
          setStep({ phase: 'sending', done: loaded, total });
      }
      options.signal?.addEventListener('abort', () => request.abort());
      request.send(body);
    }).finally(() => setStep(null));
  }
  return { step, call };
}
