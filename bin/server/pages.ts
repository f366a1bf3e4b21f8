import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { assetPath } from '@/judge/host/assets';
import { preferCompressedAssets } from './compressed-assets';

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
  server: Server,
  hostname: string,
  dev: boolean,
): Promise<RequestListener> {
  const { default: next } = await import('next');
  const { port } = server.address() as AddressInfo;
  const app = next({ dev, dir: assetPath(), hostname, port, httpServer: server, quiet: !dev });
  await withoutConfigTiming(() => app.prepare());
  const handle = app.getRequestHandler();
  const respond: RequestListener = (request, response) => void handle(request, response);
  return dev ? respond : preferCompressedAssets(respond);
}
