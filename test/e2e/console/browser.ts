import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import which from 'which';
import { createSignInLink } from '../../../api/console/router.js';
import { TIME_ZONE } from '../../support/owner.js';
import { useSandbox } from '../../support/sandbox.js';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .map((name) => which.sync(name, { nothrow: true }) ?? undefined)
  .find(Boolean);

const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const MOBILE_DEVICE = {
  viewport: { width: 390, height: 800 },
  colorScheme: 'dark',
} as const;

/** User actions on a page. Each waits until its target is actionable. */
function createPageDriver(page: Page, consoleErrors: string[], expectedErrors: string[]) {
  const waitForText = (text: string | RegExp) =>
    page.getByText(text).filter({ visible: true }).first().waitFor();
  // An open dialog makes the rest of the page unreachable.
  const activeLayer = page.locator('body:not(:has(dialog[open])), dialog[open]');
  return {
    page,
    waitForText,
    clickButton: (name: string | RegExp) =>
      activeLayer.getByRole('button', { name, exact: true }).first().click(),
    clickLink: (name: string | RegExp) =>
      page.getByRole('link', { name, exact: true }).first().click(),
    async submitText(label: string, text: string) {
      await activeLayer.getByRole('textbox', { name: label }).fill(text);
      await page.keyboard.press('Enter');
    },
    async uploadFiles(button: string, files: Record<string, string>) {
      const chooser = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: button }).first().click();
      await (
        await chooser
      ).setFiles(
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(text),
        })),
      );
    },
    /** The browser logs every failed request, so a test declares each `status` that it expects. */
    async expectErrorResponse(status: number) {
      await expect.poll(() => consoleErrors.join()).toContain(`status of ${status}`);
      expectedErrors.push(`status of ${status}`);
    },
    /**
     * Asserts that axe finds no serious violation, and that the page does not overflow
     * horizontally.
     */
    async checkAccessibility() {
      await page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'hidden' });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      );
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
        [],
      );
      expect(
        await page.evaluate('document.documentElement.scrollWidth - innerWidth'),
      ).toBeLessThanOrEqual(0);
    },
  };
}

type Harness = ReturnType<typeof useSandbox> & {
  /**
   * Opens a new browser context, signed in unless `signedOut`. Any console error fails the test.
   */
  openPage(
    path: string,
    options?: BrowserContextOptions & { signedOut?: boolean },
  ): Promise<ReturnType<typeof createPageDriver>>;
};

/** A suite with a sandbox and Chromium. Skips if Chromium is not installed, except in CI. */
export function describeInChromium(name: string, suite: (harness: Harness) => void) {
  if (!executablePath && !process.env.CI) {
    it(name, ({ skip }) => skip('Chromium is not on PATH'));
    return;
  }
  describe(name, () => {
    const fixtures = useSandbox({
      env: { RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: '127.0.0.1' },
    });
    const { sandbox } = fixtures;
    let browser: Browser;
    beforeAll(
      async () => void (browser = await chromium.launch({ executablePath, args: OFFLINE_FLAGS })),
    );
    afterAll(() => browser?.close());

    suite({
      ...fixtures,
      async openPage(path, { signedOut, ...options } = {}) {
        const context = await browser.newContext({
          baseURL: sandbox.url,
          timezoneId: TIME_ZONE,
          locale: 'en-US',
          reducedMotion: 'reduce',
          ...options,
        });
        context.setDefaultTimeout(90_000);
        const page = await context.newPage();
        const consoleErrors: string[] = [];
        const expectedErrors: string[] = [];
        page.on(
          'console',
          (message) => message.type() === 'error' && consoleErrors.push(message.text()),
        );
        page.on('pageerror', (error) => consoleErrors.push(error.message));
        onTestFinished(async () => {
          const unexpectedErrors = consoleErrors.filter(
            (error) => !expectedErrors.some((part) => error.includes(part)),
          );
          await context.close();
          expect(unexpectedErrors).toEqual([]);
        });
        await page.goto(path);
        await page.getByLabel('API key').waitFor();
        if (!signedOut)
          await page.goto(await createSignInLink(sandbox.url, sandbox.apiKey, sandbox.deps));
        return createPageDriver(page, consoleErrors, expectedErrors);
      },
    });
  });
}
