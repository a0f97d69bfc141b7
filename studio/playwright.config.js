import { defineConfig } from "@playwright/test";

const port = Number(process.env.STUDIO_PORT ?? 4179);

export default defineConfig({
  testDir: "tests",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    // Under a sub-path, as on many hosts.
    baseURL: `http://localhost:${port}/some/path/`,
    viewport: { width: 1366, height: 768 },
    locale: "en-US",
    launchOptions: { executablePath: "/usr/bin/chromium" },
  },
  webServer: { command: `vite preview --base /some/path/ --port ${port} --strictPort`, port },
});
