import { Command } from 'commander';
import type { BuildSite } from '../server/serve';

export function serveCommand(buildSite?: BuildSite): Command {
  return new Command('serve')
    .description('start the site and its judge worker')
    .option('--dev', 'compile pages on demand and reload them on change (in a checkout)')
    .action(async ({ dev = false }: { dev?: boolean }) => {
      // Next and React read this as they load.
      Object.assign(process.env, {
        NODE_ENV: dev ? 'development' : 'production',
        NEXT_TELEMETRY_DISABLED: '1',
      });
      const { serve } = await import('../server/serve');
      await serve({ dev, buildSite: dev ? undefined : buildSite });
    });
}
