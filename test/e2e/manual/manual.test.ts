import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseEnv, promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { HoldCheckResponse } from '../../../adapters/http/hold-check.js';
import { resolvePackagePath } from '../../../adapters/package-files.js';
import { ROUTES } from '../../../api/routes/index.js';
import { parseSettings } from '../../../bootstrap/settings.js';
import { HARBOR_GOODS } from '../../../cli/demos/harbor-goods.js';
import { getCodeBlocks, getPageCode, readManual } from '../../support/docs.js';
import { buildPdf } from '../../support/documents.js';
import { startLoopbackServer } from '../../support/loopback.js';
import {
  BOOKING_DATE,
  BOOKING_DAY,
  buildTableObjective,
  ON_BOOKING_DAY,
  waitUntil,
} from '../../support/owner.js';
import { useTempDirectory } from '../../support/program.js';
import { createPublisher } from '../../support/published.js';
import { useSandbox } from '../../support/sandbox.js';
import { checkNames } from './names.js';
import { openTerminal } from './terminal.js';

const { sandbox, owner, createCallee, sendRequest } = useSandbox({
  isEmbedded: true,
  env: { RINGFENCE_ALLOWED_PRIVATE_ADDRESSES: '127.0.0.1', RINGFENCE_METRICS_TOKEN: 'token' },
});
const directory = useTempDirectory();

// Sets up a user's working directory, with the package installed and RINGFENCE_URL set.
beforeAll(() => {
  const before = process.cwd();
  process.chdir(directory);
  mkdirSync('node_modules');
  symlinkSync(resolvePackagePath('.'), 'node_modules/ringfence', 'junction');
  vi.stubEnv('RINGFENCE_URL', sandbox.url);
  vi.stubEnv('RINGFENCE_API_KEY', sandbox.apiKey);
  return () => {
    process.chdir(before);
    vi.unstubAllEnvs();
  };
});

/** Replaces the dates in an example, so that it does not depend on the current date. */
const substituteDates = (code: string) =>
  code
    .replace('on Friday', ON_BOOKING_DAY)
    .replace('2027-01-08 ', `${BOOKING_DATE} `)
    .replace(/July 24|March 4/, BOOKING_DAY.setLocale('en-US').toFormat('LLLL d'))
    .replace('March 5', BOOKING_DAY.plus({ days: 1 }).setLocale('en-US').toFormat('LLLL d'));
const getShellCode = (page: string) => substituteDates(getPageCode(page, 'sh'));

const runProgram = async (program: string, args: string[], env = {}) =>
  (await promisify(execFile)(program, args, { env: { ...process.env, ...env } })).stdout;
const runNodeScript = (code: string) =>
  runProgram(process.execPath, ['--input-type=module', '--eval', code]);

let blockedRunIds: Promise<string[]> | undefined;
/** Two calls that the gate blocked, shared by the pages that need one. */
const getBlockedRunIds = () =>
  (blockedRunIds ??= Promise.all(
    [createCallee('0105'), createCallee('0105')].map(
      async (phone) =>
        (await owner.runGoalToCompletion(`${buildTableObjective(phone)}. Do not text them.`))
          .runs[0]!.id,
    ),
  ));

function writeCallFiles() {
  const [input = '', call = ''] = getCodeBlocks('verification.md', 'json');
  const goal = 'Book a table for four';
  writeFileSync('input.json', input);
  writeFileSync('call.json', call);
  writeFileSync('goal.txt', goal);
  writeFileSync(
    'calls.jsonl',
    JSON.stringify({ call: JSON.parse(call), input: JSON.parse(input), goal }),
  );
}

const PAGES: Record<string, (terminal: ReturnType<typeof openTerminal>) => Promise<void>> = {
  async 'outbound.md'({ runCommands, ids }) {
    const [journey = '', settling = ''] = getCodeBlocks('outbound.md', 'sh').map(substituteDates);
    const output = await runCommands(
      journey.replace(/^ringfence calls show/m, 'ringfence calls\n$&'),
    );
    expect(output).toMatch(/agent> Hello[^]*Shall I try 8:00 PM[^]*BLOCK/);

    const [show, booked, notBooked] = settling.split('\n');
    const calls = await getBlockedRunIds();
    ids.run = calls[0]!;
    expect(await runCommands(`${show}\n${booked}`)).toMatch(
      /Settle it with[^]*Booked with.*7:30 PM/,
    );
    ids.run = calls[1]!;
    expect(await runCommands(notBooked!)).toContain('nothing was booked');
  },

  async 'published.md'({ runCommands, ids }) {
    expect(await runCommands(getShellCode('published.md'))).toContain('Version 1 is published');
    const curl = substituteDates(getPageCode('published.md', 'bash'));
    const [head, body = ''] = (await runProgram('bash', ['-c', curl], { GOAL: ids.goal })).split(
      '\r\n\r\n',
    );
    expect(head).toMatch(/ 201 [^]*^Location: /im);
    expect((await createPublisher(owner).waitForOutcome(JSON.parse(body))).error).toBeNull();
  },

  async 'campaigns.md'({ runCommands }) {
    const [list = '', slots = ''] = getCodeBlocks('campaigns.md', 'csv').map(substituteDates);
    writeFileSync('tomorrow.csv', list);
    writeFileSync('free.csv', slots);
    writeFileSync('reminder.yaml', getPageCode('published.md', 'yaml'));
    await runCommands(
      'ringfence specs import reminder.yaml\nringfence publish GOAL --callees-consented',
    );
    const [launch = '', results = ''] = getShellCode('campaigns.md').split(
      /(?=ringfence campaigns show)/,
    );
    expect(await runCommands(launch)).toContain('Slots: 1 of 1 free');
    await waitUntil(async () =>
      expect(await runCommands('ringfence campaigns show CAMPAIGN')).toContain('finished'),
    );
    await runCommands(results);
    expect(readFileSync('results.csv', 'utf8')).toMatch(/^Ana Ruiz.*,confirmed,/m);
  },

  async 'hotlines.md'({ runCommands }) {
    writeFileSync('policies.pdf', buildPdf(['Standard shipping takes 3 days.']));
    for (const name of ['faq.html', 'rates.csv'] as const) writeFileSync(name, HARBOR_GOODS[name]);
    expect(await runCommands(getShellCode('hotlines.md'))).toMatch(/Version \d is live/);
  },

  async 'after-the-verdict.md'({ runCommands, ids }) {
    ids.run = (await getBlockedRunIds())[0]!;
    expect(await runCommands(getShellCode('after-the-verdict.md'))).toMatch(
      /force_sms[^]*block[^]*Removed/,
    );
    // The remaining force_sms pattern would affect the calls of other pages.
    await runCommands('ringfence patterns\nringfence patterns remove ID');
    expect(
      HoldCheckResponse.parse(JSON.parse(getPageCode('after-the-verdict.md', 'json'))).status,
    ).toBe('held');
  },

  async 'api.md'({ runCommands }) {
    writeFileSync('numbers.csv', '202-555-0145\n');
    const output = await runCommands(getShellCode('api.md'));
    expect(output).toMatch(/Revoked[^]*\+12025550145[^]*Removed/);
    const key = /rf_\S+/.exec(
      await runCommands('ringfence keys create reader --scopes author'),
    )![0];
    const refused = await sendRequest(
      'POST',
      '/v1/goals/any/runs',
      {},
      { authorization: `Bearer ${key}` },
    );
    expect(refused.body).toEqual(JSON.parse(getPageCode('api.md', 'json')));
  },

  async 'webhooks.md'({ runCommands }) {
    const receiver = await startLoopbackServer((_request, response) => response.end());
    onTestFinished(receiver.close);
    const [commands = '', setting = ''] = getCodeBlocks('webhooks.md', 'sh');
    const output = await runCommands(commands.replace(/https:\/\/\S+/, receiver.url));
    expect(output).toMatch(/whsec_[^]*delivered[^]*webhook\.test/);
    await runCommands('ringfence webhooks remove wh_…');
    expect(parseSettings(parseEnv(setting)).RINGFENCE_ALLOWED_PRIVATE_ADDRESSES).toHaveLength(3);
  },

  async 'mcp.md'({ runCommands }) {
    const key = /rf_\S+/.exec(await runCommands(getShellCode('mcp.md')))![0];
    const [overHttp, overStdio] = getCodeBlocks('mcp.md', 'json').map(
      (json) =>
        JSON.parse(
          json
            .replace('rf_…', key)
            .replace('http://127.0.0.1:4747', sandbox.url)
            .replace('/path/to/', 'node_modules/'),
        ).mcpServers.ringfence,
    );
    const transports = [
      new StreamableHTTPClientTransport(new URL(overHttp.url), { requestInit: overHttp }),
      new StdioClientTransport(overStdio),
    ];
    for (const transport of transports) {
      const client = new Client({ name: 'reader', version: '1' });
      await client.connect(transport);
      onTestFinished(() => client.close());
      const { tools } = await client.listTools();
      const { inlineCode } = readManual().find(({ path }) => path === 'docs/mcp.md')!;
      expect(inlineCode).toEqual(expect.arrayContaining(tools.map(({ name }) => name)));
      expect((await client.callTool({ name: 'list_goals', arguments: {} })).isError).toBeFalsy();
    }
  },

  async 'verification.md'({ runCommands }) {
    writeCallFiles();
    expect(await runCommands(getShellCode('verification.md'))).toMatch(
      /"ALLOW"[^]*"ALLOW"[^]*"task"/,
    );
    expect(await runNodeScript(getPageCode('verification.md', 'js'))).toMatch(/^ALLOW /);
  },

  async 'facts.md'({ runCommands }) {
    const [input = '', expected = ''] = getCodeBlocks('facts.md', 'json');
    function writeFactFiles(answer: string) {
      const transcript = ['Hello.', 'Pharmacy.', 'What is the copay?', answer].map(
        (text, index) => ({
          speaker: index % 2 ? 'user' : 'bot',
          text,
        }),
      );
      const call = { created_at: '2027-01-08T15:00:00Z', transcript };
      writeFileSync('claims.json', input);
      writeFileSync('call.json', JSON.stringify(call));
      writeFileSync('calls.jsonl', JSON.stringify({ call, input: JSON.parse(input) }));
    }
    writeFactFiles('Copay shows $45.');
    expect(await runCommands(getShellCode('facts.md'))).toMatch(/"stated"[^]*"stated"/);
    writeFactFiles("Copay shows $45. Sorry, I misread, it's $15.");
    expect(JSON.parse(await runNodeScript(getPageCode('facts.md', 'js')))).toEqual(
      JSON.parse(expected),
    );
  },

  async 'drift.md'({ runCommands }) {
    writeCallFiles();
    expect(await runCommands(getShellCode('drift.md'))).toMatch(
      /ON_TRACK[^]*ON_TRACK[^]*Scope of this call/,
    );
    expect(await runNodeScript(getPageCode('drift.md', 'js'))).toMatch(/^ON_TRACK /);
  },

  async 'personal-data.md'({ runCommands }) {
    const output = await runCommands(
      getShellCode('personal-data.md').replaceAll('202-555-0100', createCallee()),
    );
    expect(output).toMatch(/would erase[^]*is on the do-not-call list/);
  },
};

/** Pages whose blocks start servers, install or measure. Only their names are checked here. */
const UNEXECUTED_PAGES = [
  'README',
  'installing',
  'going-live',
  'operations',
  'architecture',
  'benchmarks',
  'feature-timings',
];

/** A chat command, a path prefix, and a route that is served only with a CALL-E key. */
const UNSERVED_PATHS = ['/approve', '/twilio', '/calle/webhook'];

describe('the manual', () => {
  checkNames();

  it('shows only routes that exist', async () => {
    const normalizePath = (path: string) => path.replace(/\{\w+\}|<\w+>|:\w+/g, 'x');
    const isDeclared = (method: string | undefined, path: string) =>
      ROUTES.some(
        ({ endpoint }) =>
          (method ?? endpoint.method) === endpoint.method &&
          normalizePath(endpoint.path).endsWith(path),
      );
    async function isServed(method: string | undefined, path: string) {
      const [url, authorization] = path.startsWith('/sandbox/')
        ? [
            sandbox.carrier.url,
            `Basic ${btoa(`AC${'0'.repeat(32)}:${sandbox.dataDirectory.read('sandbox-carrier-token')}`)}`,
          ]
        : [sandbox.url, `Bearer ${sandbox.apiKey}`];
      for (const candidateMethod of method ? [method] : ['GET', 'POST']) {
        const { status } = await fetch(url + path, {
          method: candidateMethod,
          headers: { authorization },
        });
        if (status !== 404) return true;
      }
      return false;
    }
    const unknown = [];
    for (const page of readManual()) {
      for (const code of page.inlineCode) {
        const [, method, path] = /^(?:([A-Z]+) )?(?:…|<public URL>)?(\/\S+)$/.exec(code) ?? [];
        if (!path || UNSERVED_PATHS.includes(path) || isDeclared(method, normalizePath(path)))
          continue;
        if (!(await isServed(method, normalizePath(path)))) unknown.push(`${page.path}: ${code}`);
      }
    }
    expect(unknown).toEqual([]);
  });

  it('names only metrics that are served', async () => {
    const { text } = await sendRequest('GET', '/metrics', undefined, {
      authorization: 'Bearer token',
    });
    const names = readManual().flatMap(
      (page) => page.text.match(/\b(ringfence|nodejs)_\w+/g) ?? [],
    );
    expect(names.filter((name) => !text.includes(`# TYPE ${name} `))).toEqual([]);
  });

  it.each(Object.keys(PAGES))('works as %s shows', (page) => PAGES[page]!(openTerminal()));

  it('executes every page with code, except those in UNEXECUTED_PAGES', () => {
    const withCode = readManual().flatMap(({ path, blocks }) =>
      blocks.length > 0 ? basename(path) : [],
    );
    expect(
      withCode.filter(
        (page) => !(page in PAGES) && !UNEXECUTED_PAGES.includes(basename(page, '.md')),
      ),
    ).toEqual([]);
  });
});
