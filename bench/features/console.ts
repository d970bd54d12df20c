import { chromium, type Page } from 'playwright-core';
import which from 'which';
import { CSRF_HEADER, signIn } from '../../api/contract/console.js';
import { printProgress } from '../../cli/output.js';
import type { BenchmarkContext } from './context.js';

const executablePath = which.sync('chromium', { nothrow: true });
const args = ['--disable-gpu', '--disable-background-networking', '--disable-component-update'];

const IS_RENDERED_SCRIPT = `document.querySelector('main h1, main textarea') && !document.querySelector('.skeleton')`;
const TRANSFERRED_KB_SCRIPT = `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0) / 1000`;

/**
 * Measures each page from navigation until its data is rendered. The baseline is loading
 * `/healthz`.
 */
export async function benchmarkConsole({
  url,
  apiKey,
  measureOperation,
  pages,
  metrics,
}: BenchmarkContext): Promise<void> {
  if (!executablePath) return printProgress('The console is not timed: Chromium is not on PATH.');
  const browser = await chromium.launch({ executablePath, args });
  async function openSignedInPage(): Promise<Page> {
    const page = await browser.newPage({ baseURL: url });
    const headers = { [CSRF_HEADER]: '1' };
    await page.request.post(signIn.path, { headers, data: { secret: apiKey } });
    await page.goto('/healthz');
    return page;
  }
  async function loadPage(page: Page, path: string): Promise<void> {
    await page.goto(path, { waitUntil: 'commit' });
    // `waitForFunction` needs `eval`, which the Content Security Policy forbids.
    while (!(await page.evaluate(IS_RENDERED_SCRIPT))) await page.waitForTimeout(5);
  }

  try {
    const page = await openSignedInPage();
    const baselinePage = await openSignedInPage();
    const loadBaseline = (): Promise<unknown> => baselinePage.goto('/healthz');
    await measureOperation('console_first_load', () => loadPage(page, '/goals'), {
      baseline: loadBaseline,
    });
    metrics.console_first_load_kb = Math.round(await page.evaluate<number>(TRANSFERRED_KB_SCRIPT));
    const pagePaths = { calls: '/calls', overview: '/overview', ...pages };
    for (const [name, path] of Object.entries(pagePaths))
      await measureOperation(`console_${name}`, () => loadPage(page, path), {
        baseline: loadBaseline,
        rounds: 3,
      });
  } finally {
    await browser.close();
  }
}
