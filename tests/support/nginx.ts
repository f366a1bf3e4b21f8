import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { vi } from 'vitest';
import { findServerProgram } from '../../scripts/scratch-servers.js';
import { ROOT } from './cli';
import { needs } from './needs';

const NGINX = findServerProgram('nginx') ?? '/usr/sbin/nginx';

export const hasNginx = () => needs('nginx', existsSync(NGINX), 'sudo scripts/setup.sh --tests');

interface Places {
  folder: string;
  site: string;
  httpPort: number;
  httpsPort: number;
}

/** deploy/nginx.conf, with only its addresses and its certificate's folder changed. */
function configuration({ folder, site, httpPort, httpsPort }: Places) {
  const servers = readFileSync(path.join(ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace('127.0.0.1:3000', new URL(site).host)
    .replace(/listen \[::\].*/g, '')
    .replace('listen 80', `listen 127.0.0.1:${httpPort}`)
    .replace('listen 443', `listen 127.0.0.1:${httpsPort}`)
    .replaceAll('/etc/letsencrypt/live/judge.example.org', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${scratch.join(' ')}\n${servers} }`;
}

/** Starts nginx with a certificate of its own, and connects over HTTP/2 as a browser does. */
export async function startNginx(places: Places) {
  const { folder, httpsPort } = places;
  const certify =
    'req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=judge.example.org';
  execFileSync('openssl', certify.split(' '), { cwd: folder, stdio: 'pipe' });
  writeFileSync(path.join(folder, 'nginx.conf'), configuration(places));
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const exited = once(nginx, 'exit');
  // It writes this file once it listens.
  await vi.waitUntil(() => nginx.exitCode !== null || existsSync(path.join(folder, 'nginx.pid')), {
    timeout: 120_000,
  });
  const session = connect(`https://127.0.0.1:${httpsPort}`, {
    ca: readFileSync(path.join(folder, 'fullchain.pem')),
    servername: 'judge.example.org',
  });
  await once(session, 'connect');

  return {
    async send(method: string, address: string, headers = {}, body: string | Buffer = '') {
      const authority = `judge.example.org:${httpsPort}`;
      const stream = session.request({
        ':method': method,
        ':path': address,
        ':authority': authority,
        ...headers,
      });
      if (method !== 'GET') stream.end(body);
      const [received] = await once(stream, 'response');
      return { status: received[':status'], headers: received, body: stream as Readable };
    },
    async stop() {
      session.destroy();
      nginx.kill();
      await exited;
    },
  };
}
