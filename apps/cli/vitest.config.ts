import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.{ts,tsx}", "test/**/*.test.{ts,tsx}"],
    globalSetup: ["test/build.ts"],
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
