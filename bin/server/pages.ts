import type { AddressInfo } from 'node:net';
import { assetPath } from '@/judge/assets';
import type { HttpServer } from './http';

/** Next prints how long its configuration took to load, and has no option that stops it. */
async function withoutConfigTiming(action: () => Promise<void>): Promise<void> {
  const { log } = console;
  console.log = (...parts: unknown[]) => {
    if (!String(parts[0]).includes('Running next.config')) log(...parts);
  };
  try {
    await action();
  } finally {
    console.log = log;
  }
}

export async function startPages(
  { server, serveWith }: HttpServer,
  hostname: string,
  dev: boolean,
): Promise<void> {
  const { default: next } = await import('next');
  const { port } = server.address() as AddressInfo;
  const app = next({ dev, dir: assetPath(), hostname, port, httpServer: server, quiet: !dev });
  await withoutConfigTiming(() => app.prepare());
  const respond = app.getRequestHandler();
  serveWith((request, response) => void respond(request, response));
}
