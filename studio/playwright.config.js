import { defineConfig } from "@playwright/test";

const port = Number(process.env.STUDIO_PORT ?? 4179);

export default defineConfig({
  testDir: "tests",
  // These only end a hang, so they leave room for a busy machine.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    // Under a sub-path, as on many hosts.
    baseURL: `http://localhost:${port}/some/path/`,
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    // The whole browser would build a window for each test.
    launchOptions: { executablePath: "/usr/bin/chromium-headless-shell" },
  },
  webServer: { command: `vite preview --base /some/path/ --port ${port} --strictPort`, port },
});
