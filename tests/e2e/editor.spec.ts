import { HANGUL, inCp949 } from '../support/encodings';
import { RIGHT, rotateAfter } from '../support/solutions';
import { expect, test } from './support/fixtures';

test('JavaScript and TypeScript get completions and diagnostics', async ({ page, workspace }) => {
  await workspace.open('colored-paper');
  for (const [language, mistake] of [
    ['javascript', 'text.splitt(" ");'],
    ['typescript', 'const count: number = text;'],
  ]) {
    const source = `const text: string = require('fs').readFileSync(0, 'utf8');\n${mistake}\n`;
    const typed = language === 'typescript';
    await workspace.paste({ language, source: typed ? source : source.replace(': string', '') });
    await workspace.expectMarks('error', [2]);

    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('text.toUpp');
    await expect(page.getByRole('option', { name: /^toUpperCase/ })).toBeVisible();
    await page.keyboard.press('Tab');
    expect(await workspace.code()).toMatch(/\ntext\.toUpperCase$/);
  }
});

test('every language that the site offers is highlighted', async ({ server, workspace }) => {
  const { languages } = await server.stranger.get('/problems/rotate-image');
  await workspace.open('rotate-image');
  for (const { id } of languages.filter(({ available }) => available)) {
    await workspace.paste({ language: id, source: `return "${id}"` });
    const colours = () =>
      workspace.editor
        .locator('.view-line span span')
        .evaluateAll(
          (tokens) => new Set(tokens.map((token) => getComputedStyle(token).color)).size,
        );
    await expect.poll(colours, id).toBe(3);
  }
});

test('an opened file is decoded, picks its language and can be undone', async ({
  page,
  workspace,
}) => {
  await workspace.open('rotate-image');
  await workspace.paste(RIGHT);
  await workspace.language.selectOption('cpp');

  const { source } = rotateAfter(`# ${HANGUL}`);
  await workspace.openFile('풀이.py', inCp949(source.replaceAll('\n', '\r\n')));
  await expect(workspace.language).toHaveValue('python');
  await expect(workspace.editor).toContainText(HANGUL);
  await page.keyboard.press('ControlOrMeta+Z');
  await workspace.expectCode(RIGHT.source);

  await workspace.openFile('photo.py', Buffer.from([0xff, 0xd8, 0xff]));
  await expect(page.getByText('photo.py is not text')).toBeVisible();
  await workspace.expectCode(RIGHT.source);

  await workspace.openFile('notes.txt', Buffer.from(`\ufeff${source}`, 'utf16le'));
  await workspace.expectCode(source);
  await expect(workspace.language).toHaveValue('python');
  await expect(page.getByText('photo.py is not text')).toBeHidden();
});

test('invisible spaces are marked and fixed, but not in comments and strings', async ({
  page,
  workspace,
  signIn,
}) => {
  await signIn();
  await workspace.open('rotate-image');
  const kept = ['pass  # a\u00a0b\u200b', 'text = """', 'c\u00a0d"""'];
  const pasted = rotateAfter(...kept, 'x\u00a0=\u30001', 'y\u200b = "\u00a0"');
  await workspace.paste(pasted);
  await workspace.expectMarks('warning', [5, 6]);
  await expect(page.getByText('3 invisible characters')).toBeVisible();
  await workspace.submit('Compile error');

  await page.getByRole('button', { name: 'Fix' }).click();
  await workspace.expectCode(rotateAfter(...kept, 'x = 1', 'y = "\u00a0"').source);
  await workspace.expectMarks('warning', []);
  await expect(page.getByRole('button', { name: 'Fix' })).toBeHidden();
  await page.keyboard.press('ControlOrMeta+Z');
  await workspace.expectCode(pasted.source);

  await workspace.paste({ language: 'cpp', source: '/* a\n\u00a0*/\nint\u00a0x; // \u200b\n' });
  await workspace.expectMarks('warning', [3]);
});
