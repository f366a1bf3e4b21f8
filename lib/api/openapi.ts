import { z } from 'zod';
import type { Endpoint } from './endpoint';
import { ENDPOINTS } from './endpoints';
import { problemDetails } from './schemas';

type Json = Record<string, unknown>;

function content(mediaType: string, schema: z.ZodType, io: 'input' | 'output' = 'output'): Json {
  return { content: { [mediaType]: { schema: z.toJSONSchema(schema, { io }) } } };
}

function parametersOf({ path, query }: Endpoint): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries(query?.shape ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    schema: z.toJSONSchema(schema as z.ZodType),
  }));
  return [...inPath, ...inQuery];
}

function operationOf(operationId: string, endpoint: Endpoint): Json {
  const { summary, access, body, reply, streams, status = 200 } = endpoint;
  return {
    operationId,
    summary,
    tags: [access],
    security: access === 'anyone' ? [] : [{ token: [] }, { cookie: [] }],
    parameters: parametersOf(endpoint),
    requestBody: body && { required: true, ...content('application/json', body, 'input') },
    responses: {
      [status]: {
        description: 'Success',
        ...(reply && content('application/json', reply)),
        ...(streams && content('text/event-stream', z.string())),
      },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function openApiDocument(): Json {
  const paths: Record<string, Json> = {};
  for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
    (paths[endpoint.path] ??= {})[endpoint.method.toLowerCase()] = operationOf(name, endpoint);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Nemo Judge', version: '1' },
    servers: [{ url: '/api/v1' }],
    paths,
    components: {
      responses: {
        Refusal: {
          description: 'RFC 9457 problem details',
          ...content('application/problem+json', problemDetails),
        },
      },
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: 'nemo.session_token' },
      },
    },
  };
}
