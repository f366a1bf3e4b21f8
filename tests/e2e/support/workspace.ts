import { expect, type Page } from '@playwright/test';

/** A problem's page. It works Monaco as a person does, with the keyboard and the clipboard. */
export class Workspace {
  readonly editor;
  readonly language;
  readonly verdict;
  readonly counterexample;

  constructor(private readonly page: Page) {
    this.editor = page.locator('.monaco-editor[role=code]');
    this.language = page.locator('#pane-code').getByRole('combobox');
    this.verdict = page.getByRole('status', { name: 'Verdict' });
    this.counterexample = page.getByRole('region', { name: 'Counterexample' });
  }

  /** As one who last wrote Python, since JavaScript starts a language service that takes seconds. */
  async open(slug: string) {
    await this.page.addInitScript(() => {
      if (origin !== 'null') localStorage['nemo.language'] ??= 'python';
    });
    await this.page.goto(`/problems/${slug}`);
    await expect(this.language).toBeEnabled();
  }

  /** Replaces all the code. */
  async paste({ language, source }: { language: string; source: string }) {
    await this.language.selectOption(language);
    await this.selectAll();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await this.page.keyboard.press('ControlOrMeta+V');
    await this.expectCode(source);
  }

  /** Replaces all the code key by key, so Monaco closes brackets and indents as it would. */
  async type(language: string, keys: string) {
    await this.language.selectOption(language);
    await this.selectAll();
    await this.page.keyboard.press('Delete');
    await this.page.keyboard.type(keys);
  }

  async code() {
    await this.selectAll();
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.page.keyboard.press('ControlOrMeta+C');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  expectCode(source: string) {
    return expect.poll(() => this.code()).toBe(source);
  }

  /** Submits, and waits for this submission's verdict, not one that is still on show. Gives its id. */
  async submit(verdict: string) {
    const [response] = await Promise.all([
      this.page.waitForResponse('**/api/v1/submissions'),
      this.page.getByRole('button', { name: 'Submit', exact: true }).click(),
    ]);
    const { id } = await response.json();
    await expect(this.verdict).toContainText(`Submission #${id}:`);
    await expect(this.verdict).not.toContainText('…');
    expect(await this.verdict.textContent()).toContain(verdict);
    return id;
  }

  /** Waits until just these lines are underlined. */
  expectMarks(severity: 'error' | 'warning', lines: number[]) {
    const markedLines = () =>
      this.editor
        .locator(`.view-overlays > div:has(.squiggly-${severity})`)
        .evaluateAll((rows) =>
          rows.map((row) => Math.floor(row.offsetTop / row.offsetHeight) + 1).sort((a, b) => a - b),
        );
    return expect.poll(markedLines).toEqual(lines);
  }

  async openFile(name: string, buffer: Buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.getByRole('button', { name: 'Open a file' }).click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  }

  /** The text under a caption in the result. */
  result(label: string) {
    const panel = this.page.getByRole('tabpanel', { name: 'Result' });
    return panel.getByRole('figure', { name: label, exact: true }).locator('pre');
  }

  private async selectAll() {
    await this.editor.getByRole('textbox').first().focus();
    await this.page.keyboard.press('ControlOrMeta+A');
  }
}
