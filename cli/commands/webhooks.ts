import { setTimeout as sleep } from 'node:timers/promises';
import { Option, type Command } from 'commander';
import * as webhooks from '../../api/contract/webhooks.js';
import { DeliveryStatus, SubscribableEventType } from '../../domain/webhooks/webhook.js';
import { createChoiceListParser } from '../lists.js';
import { printLine, printProgress, printResult, printTable } from '../output.js';
import {
  addRemoteOptions,
  createApiClient,
  POLL_INTERVAL_MS,
  type RemoteOptions,
} from '../remote.js';

const ATTEMPT_TIMEOUT_MS = 20_000;

const toDeliveryRow = (delivery: webhooks.DeliveryResponse): string[] => [
  delivery.id,
  delivery.created_at,
  delivery.type,
  delivery.status,
  delivery.attempts.at(-1)?.error ?? '',
];

function printDelivery(delivery: webhooks.DeliveryResponse): void {
  printLine(`${delivery.id}  ${delivery.type}  ${delivery.status}`);
  for (const { at, duration_ms, response_status, error } of delivery.attempts)
    printLine(`  ${at}  ${duration_ms} ms  ${error ?? `Accepted with ${response_status}.`}`);
  if (delivery.next_attempt_at) printLine(`  The next attempt is at ${delivery.next_attempt_at}.`);
}

/**
 * Waits up to `ATTEMPT_TIMEOUT_MS` for the next attempt and prints it. Exit code 1 unless
 * delivered.
 */
async function showNextAttempt(
  options: RemoteOptions,
  initialDelivery: webhooks.DeliveryResponse,
): Promise<void> {
  const api = createApiClient(options);
  const deadline = Date.now() + ATTEMPT_TIMEOUT_MS;
  let delivery = initialDelivery;
  while (
    delivery.status === 'pending' &&
    delivery.attempts.at(-1)?.at === initialDelivery.attempts.at(-1)?.at &&
    Date.now() < deadline
  ) {
    await sleep(POLL_INTERVAL_MS);
    delivery = await api(webhooks.getDelivery, { params: { id: initialDelivery.id } });
  }
  printResult(options, delivery, printDelivery);
  if (delivery.status !== 'delivered') process.exitCode = 1;
}

export function registerWebhooksCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  addRemoteOptions(command);

  command
    .command('list', { isDefault: true })
    .description('list the webhooks')
    .action(async () => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(webhooks.listWebhooks),
        ({ data }) =>
          printTable(
            data.map(({ id, url, events }) => [id, url, events.join(',')]),
            'No webhooks. Add one with: ringfence webhooks add <url>',
          ),
      );
    });

  command
    .command('add <url>')
    .description('have events sent to a URL, and print the signing secret this once')
    .option(
      '--events <list>',
      `only some of ${SubscribableEventType.options.join(', ')}`,
      createChoiceListParser(SubscribableEventType),
    )
    .action(async (url: string, { events }: Partial<webhooks.WebhookResponse>) => {
      const webhook = await createApiClient(getOptions())(webhooks.createWebhook, {
        body: { url, events },
      });
      printResult(getOptions(), webhook, ({ id, secret }) => {
        printProgress(`Added ${id}. Its signing secret is not shown again:`);
        printLine(secret ?? '');
      });
    });

  command
    .command('remove <webhook>')
    .description('remove a webhook, with its deliveries')
    .action(async (id: string) => {
      printResult(
        getOptions(),
        await createApiClient(getOptions())(webhooks.removeWebhook, { params: { id } }),
        () => printLine('Removed.'),
      );
    });

  command
    .command('test <webhook>')
    .description('send a test event, and show how it went')
    .action(async (id: string) => {
      const delivery = await createApiClient(getOptions())(webhooks.testWebhook, {
        params: { id },
      });
      await showNextAttempt(getOptions(), delivery);
    });

  command
    .command('deliveries [webhook]')
    .description('list the latest deliveries')
    .addOption(new Option('--status <status>', 'only these').choices(DeliveryStatus.options))
    .option('--after <delivery>', 'the page after this one')
    .action(async (webhook_id?: string, flags?: { status?: DeliveryStatus; after?: string }) => {
      const query = { webhook_id, ...flags, limit: 50 };
      printResult(
        getOptions(),
        await createApiClient(getOptions())(webhooks.listDeliveries, { query }),
        (page) => {
          printTable(page.data.map(toDeliveryRow), 'No deliveries.');
          if (page.next_cursor)
            printLine(`For older ones, add: --after ${page.next_cursor}`, 'dim');
        },
      );
    });

  command
    .command('show <delivery>')
    .description('show a delivery, with its attempts and its body')
    .action(async (id: string) => {
      const delivery = await createApiClient(getOptions())(webhooks.getDelivery, {
        params: { id },
      });
      printResult(getOptions(), delivery, () => {
        printDelivery(delivery);
        printLine(JSON.stringify(delivery.payload, null, 2));
      });
    });

  command
    .command('replay <id>')
    .description('send a delivery again or, given a webhook, all of its failed ones')
    .action(async (id: string) => {
      const api = createApiClient(getOptions());
      const params = { id };
      if (!id.startsWith('wh_'))
        return showNextAttempt(getOptions(), await api(webhooks.replayDelivery, { params }));
      printResult(
        getOptions(),
        await api(webhooks.replayFailedDeliveries, { params }),
        ({ replayed }) => printLine(`Failed deliveries queued again: ${replayed}.`),
      );
    });
}
