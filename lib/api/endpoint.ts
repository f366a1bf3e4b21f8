import type { z } from 'zod';

export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api/v1`. */
  path: string;
  access: 'anyone' | 'user' | 'admin';
  summary: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  maxBodyKb?: number;
  status?: 201 | 204;
  reply?: z.ZodType;
  /** The reply is a stream of server-sent events. */
  streams?: true;
}

export type Endpoints = Record<string, Endpoint>;
