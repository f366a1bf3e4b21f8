import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Markup that leaves an element behind wherever it is not kept as text. */
export const HTML = '<b data-live>x</b>';

async function findBarriers(page: Page) {
  // The other mode opens a second tab each time, for the sake of frames, and the site has none.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  return (await axe.analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`));
}

/** A wide table may scroll inside its card. Nothing else may be wider than its place. */
function findOverflows(page: Page) {
  return page
    .locator(
      'html, body > header, main, [role=tabpanel], .card:not(.overflow-auto, .overflow-x-auto)',
    )
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `too wide: <${box.localName} class="${box.className}">`),
    );
}

/** It is `main` that scrolls, and neither axe's contrast rule nor a screenshot sees what it hides. */
async function withAllInView(page: Page, look: () => Promise<void>) {
  const size = page.viewportSize()!;
  const hidden = await page
    .locator('main')
    .evaluate((main) => main.scrollHeight - main.clientHeight);
  await page.setViewportSize({ ...size, height: size.height + hidden });
  await look();
  await page.setViewportSize(size);
}

/** Checks what is on show, once it has loaded. It goes on after a fault, so that a run lists them all. */
export async function inspect(page: Page, name: string) {
  await expect(page.locator('.animate-spin:visible')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready);
  for (const current of await page.locator('main nav.overflow-x-auto [aria-current]').all()) {
    await expect.soft(current, name).toBeInViewport({ ratio: 0.95 });
  }
  await withAllInView(page, async () => {
    const faults = [...(await findBarriers(page)), ...(await findOverflows(page))];
    if (await page.locator('[data-live]').count()) faults.push('text became HTML');
    expect.soft(faults, name).toEqual([]);
    const folder = process.env.SHOTS;
    if (folder)
      await page.screenshot({ path: path.join(folder, `${name.replace(/\W+/g, '-')}.png`) });
  });
}
