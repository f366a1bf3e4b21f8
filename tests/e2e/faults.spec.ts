import { serveFolder } from '../support/server';
import { rotateAfter } from '../support/solutions';
import { expect, test } from './support/fixtures';

const SETTINGS = { NEMO_LANGUAGES: 'python,typescript' };
test.use({ ownServer: SETTINGS, losesConnection: true });

test(
  'a double click submits once, and the result arrives although the server dies meanwhile',
  { tag: '@full' },
  async ({ page, server, signIn, workspace }) => {
    const learner = await signIn();
    await workspace.open('rotate-image');
    await workspace.paste(rotateAfter('import time', 'time.sleep(0.1)'));
    await page.getByRole('button', { name: 'Submit', exact: true }).dblclick();
    await expect(page.getByRole('list', { name: 'Tests' })).toContainText('sample-1');
    await server.kill('SIGKILL');

    const restarted = await serveFolder(server.folder, {
      ...SETTINGS,
      PORT: new URL(server.url).port,
    });
    try {
      await expect(workspace.verdict).toContainText('Accepted');
      expect((await learner.get('/submissions')).items).toHaveLength(1);
    } finally {
      await restarted.kill();
    }
  },
);
