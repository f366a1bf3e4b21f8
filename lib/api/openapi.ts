import { z } from 'zod';
import { problemDetails, task } from '../schemas';
import { audienceOf, type Endpoint } from './endpoint';
import { ENDPOINTS } from './endpoints';

const PROGRESS =
  'With `Accept: text/event-stream` the reply may be events: `{progress: {done, total}}`, and last `{result}` or `{refusal}`.';
const STARTED = 'With `Prefer: respond-async`: the task, whose `result` will be the usual reply';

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

function requestBodyOf({ body, upload }: Endpoint): Json | undefined {
  if (body) {
    const required = !body.safeParse(undefined).success;
    return { required, ...content('application/json', body, 'input') };
  }
  if (upload === 'bytes')
    return { required: true, ...content('application/octet-stream', z.file()) };
  const form = upload?.extend({ file: z.file() });
  return form && { required: true, ...content('multipart/form-data', form, 'input') };
}

function operationOf(operationId: string, endpoint: Endpoint): Json {
  const { summary, access, reply, events, download, reportsProgress, status = 200 } = endpoint;
  return {
    operationId,
    summary,
    description: reportsProgress && PROGRESS,
    tags: [audienceOf(endpoint)],
    security: access === 'anyone' ? [] : [{ token: [] }, { cookie: [] }],
    parameters: parametersOf(endpoint),
    requestBody: requestBodyOf(endpoint),
    responses: {
      [status]: {
        description: 'Success',
        ...(reply && content('application/json', reply)),
        ...(events && content('text/event-stream', events)),
        ...(download && content(download, z.file())),
      },
      ...(endpoint.startsTask && {
        202: { description: STARTED, ...content('application/json', task) },
      }),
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
