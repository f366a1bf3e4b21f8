import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';
import { IS_QUICK_RUN } from './tests/support/full-run';

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  // A test's page is gone before optimising its scripts pays, and helper processes only add messages.
  '--js-flags=--no-turbofan --no-maglev --min-semi-space-size=32',
  '--in-process-gpu',
];

export default defineConfig({
  testDir: 'tests/e2e',
  grepInvert: IS_QUICK_RUN ? /@full/ : undefined,
  fullyParallel: true,
  workers: 2,
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  // These only end a test that hangs.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    locale: 'en-US',
    viewport: { width: 1400, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
