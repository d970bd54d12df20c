import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/upgrade/record.ts'], testTimeout: 600_000 },
});
