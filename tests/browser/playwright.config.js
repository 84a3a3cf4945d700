import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only the second time is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
