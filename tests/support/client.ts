import { randomUUID } from 'node:crypto';
import { EventSourceParserStream } from 'eventsource-parser/stream';

export const PASSWORD = 'a long password';

export function uniqueName() {
  return `user-${randomUUID().slice(0, 8)}`;
}

/** Calls the HTTP API of one server as one person. */
export class Client {
  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = {},
    readonly name = '',
    readonly token = '',
  ) {}

  with(headers: Record<string, string>) {
    return new Client(this.url, { ...this.headers, ...headers }, this.name, this.token);
  }

  /** A body that is a string is sent as it is, and any other as JSON. */
  fetch(method: string, path: string, body?: unknown, signal?: AbortSignal) {
    return fetch(`${this.url}/api/v1${path}`, {
      method,
      signal,
      headers: { 'Content-Type': 'application/json', ...this.headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
  }

  /** The reply, whatever its status. */
  async send(method: string, path: string, body?: unknown) {
    const response = await this.fetch(method, path, body);
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  /** Posts a form with a file, and returns the reply whatever its status. */
  async upload(path: string, name: string, content: string | Buffer, fields = {}) {
    const body = new FormData();
    body.set('file', new Blob([content]), name);
    for (const [field, value] of Object.entries<string>(fields)) body.set(field, value);
    const init = { method: 'POST', headers: this.headers, body };
    const response = await fetch(`${this.url}/api/v1${path}`, init);
    return { status: response.status, body: await response.json() };
  }

  /** The body of a reply that must be a success. */
  async ok(method: string, path: string, body?: unknown) {
    const reply = await this.send(method, path, body);
    if (reply.status < 300) return reply.body;
    throw new Error(`${method} ${path} gave ${reply.status}: ${JSON.stringify(reply.body)}`);
  }

  get(path: string) {
    return this.ok('GET', path);
  }

  /** The submission, once it is judged. */
  submit(submission: { problem: string; language: string; source: string }) {
    return this.ok('POST', '/submissions?wait=true', submission);
  }

  /** Every verdict that a submission has had, once it is judged. */
  async verdictsOf(id: number) {
    const { history } = await this.get(`/submissions/${id}?wait=true`);
    return history.map(({ verdict }) => verdict);
  }

  /** The first state of a submission that `isReached` holds for. */
  async until(id: number, isReached: (submission) => boolean) {
    for await (const state of this.events(`/submissions/${id}/events`))
      if (isReached(state)) return state;
    throw new Error(`Submission ${id} never reached that state`);
  }

  /** With a request, it is a POST that asks for progress. */
  async *events(path: string, request?: unknown, signal?: AbortSignal) {
    const { body } = await this.with({ Accept: 'text/event-stream' }).fetch(
      request ? 'POST' : 'GET',
      path,
      request,
      signal,
    );
    const events = body!
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    for await (const { data } of events) yield JSON.parse(data);
  }

  signUp(username = uniqueName()) {
    return this.authenticate('/accounts', username, PASSWORD);
  }

  signIn(username: string, password = PASSWORD) {
    return this.authenticate('/tokens', username, password);
  }

  private async authenticate(path: string, username: string, password: string) {
    const { token } = await this.ok('POST', path, { username, password });
    return new Client(this.url, { Authorization: `Bearer ${token}` }, username, token);
  }
}
