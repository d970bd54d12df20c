import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, type Command } from 'commander';
import type { ApiClient } from '../../api/contract/client.js';
import * as hotlines from '../../api/contract/hotlines.js';
import { MAX_KNOWLEDGE_FILE_BYTES } from '../../domain/hotlines/knowledge.js';
import { ReviewCadence } from '../../domain/hotlines/review.js';
import * as view from '../hotline-view.js';
import { printLine, printProgress, printResult } from '../output.js';
import {
  addRemoteOptions,
  createApiClient,
  POLL_INTERVAL_MS,
  runAndFollowGoal,
  type RemoteOptions,
} from '../remote.js';

async function uploadFile(api: ApiClient, id: string, path: string): Promise<void> {
  const stats = await stat(path);
  if (stats.isDirectory()) throw new Error(`${path} is a folder. Name the files in it.`);
  if (stats.size > MAX_KNOWLEDGE_FILE_BYTES)
    throw new Error(
      `${path} is larger than the limit of ${MAX_KNOWLEDGE_FILE_BYTES / 2 ** 20} MB.`,
    );
  const body = { filename: basename(path), content_base64: await readFile(path, 'base64') };
  const { filename, passages, warnings } = await api(hotlines.addMaterial, {
    params: { id },
    body,
  });
  printProgress([`Read ${filename} (passages: ${passages}).`, ...warnings].join(' '));
}

/** A failed upload is reported and sets exit code 1; the remaining `paths` are still uploaded. */
async function uploadFiles(api: ApiClient, id: string, paths: string[]): Promise<void> {
  const names = paths.map((path) => basename(path));
  const duplicateName = names.find((name, index) => names.indexOf(name) < index);
  if (duplicateName)
    throw new Error(`Two files are named ${duplicateName}, and one would replace the other.`);
  for (const path of paths) {
    await uploadFile(api, id, path).catch((error: Error) => {
      printProgress(`ringfence: ${error.message}`);
      process.exitCode = 1;
    });
  }
}

export async function runReviewNow(api: ApiClient, id: string): Promise<hotlines.ReviewResponse> {
  let review = await api(hotlines.startReview, { params: { id } });
  while (review.status === 'pending') {
    await sleep(POLL_INTERVAL_MS);
    const { data } = await api(hotlines.listReviews, { params: { id } });
    review = data.find((other) => other.id === review.id) ?? review;
  }
  return review;
}

export function registerHotlineCommand(command: Command): void {
  const getOptions = (): RemoteOptions => command.opts();
  const api: ApiClient = (endpoint, request) => createApiClient(getOptions())(endpoint, request);
  const addPagedCommand = (name: string, description: string): Command =>
    command
      .command(name)
      .description(description)
      .option('--after <id>', 'continue after this one');
  addRemoteOptions(command);

  command
    .command('show <goal>')
    .description('show the number, the versions and the files')
    .action(async (id: string) =>
      printResult(
        getOptions(),
        await api(hotlines.getHotline, { params: { id } }),
        view.printHotline,
      ),
    );

  command
    .command('add <goal> <files...>')
    .description('add or replace Markdown, text, HTML, PDF, DOCX or CSV files')
    .action((id: string, paths: string[]) =>
      runAndFollowGoal(getOptions(), id, () => uploadFiles(api, id, paths)),
    );

  command
    .command('remove <goal> <file>')
    .description('leave a file out of the next version')
    .action((id: string, material: string) =>
      runAndFollowGoal(getOptions(), id, () =>
        api(hotlines.removeMaterial, { params: { id, material } }),
      ),
    );

  addPagedCommand('knowledge <goal> [version]', "read a version's knowledge (default: the latest)")
    .option('--search <words>', 'show what the agent would find for these words')
    .action(
      async (
        id: string,
        version = 'latest',
        { after, search }: { after?: string; search?: string },
      ) => {
        const request = {
          params: { id, version: String(version) },
          query: { after, q: search, limit: search ? 5 : 50 },
        };
        printResult(getOptions(), await api(hotlines.getKnowledge, request), view.printKnowledge);
      },
    );

  command
    .command('diff <goal> [version]')
    .description('show what a version changes (default: the latest)')
    .option('--from <version>', 'compare with this version (default: the one before)', Number)
    .action(async (id: string, version = 'latest', query: { from?: number }) => {
      const params = { id, version: String(version) };
      printResult(
        getOptions(),
        await api(hotlines.diffKnowledge, { params, query }),
        view.printKnowledgeDiff,
      );
    });

  command
    .command('bind <goal> [number]')
    .description('ask for the approval that puts the newest version live')
    .action((id: string, phone?: string) =>
      runAndFollowGoal(getOptions(), id, () =>
        api(hotlines.requestBinding, { params: { id }, body: { phone } }),
      ),
    );

  command
    .command('unbind <goal>')
    .description("stop answering, and restore the number's earlier settings")
    .action(async (id: string) =>
      printResult(
        getOptions(),
        await api(hotlines.unbindHotline, { params: { id } }),
        view.printHotline,
      ),
    );

  addPagedCommand('calls <goal>', 'list calls with their outcomes and sources').action(
    async (id: string, query: { after?: string }) =>
      printResult(
        getOptions(),
        await api(hotlines.listHotlineCalls, { params: { id }, query }),
        view.printHotlineCalls,
      ),
  );

  addPagedCommand('messages <goal>', "list callers' messages").action(
    async (id: string, query: { after?: string }) =>
      printResult(
        getOptions(),
        await api(hotlines.listCallerMessages, { params: { id }, query }),
        view.printCallerMessages,
      ),
  );

  command
    .command('handled <goal> <message>')
    .description('mark a message as dealt with')
    .action(async (id: string, message: string) =>
      printResult(
        getOptions(),
        await api(hotlines.handleCallerMessage, { params: { id, message } }),
        () => printLine('Marked as handled.'),
      ),
    );

  command
    .command('review <goal>')
    .description('review a hotline or a published Goal now, or set how often')
    .addArgument(new Argument('[when]').choices(['now', ...ReviewCadence.options]).default('now'))
    .action(async (id: string, when: ReviewCadence | 'now') => {
      if (when === 'now')
        return printResult(getOptions(), await runReviewNow(api, id), view.printReview);
      const updated = await api(hotlines.setReviewCadence, {
        params: { id },
        body: { cadence: when },
      });
      printResult(getOptions(), updated, ({ cadence }) =>
        printLine(`Periodic review is ${cadence}.`),
      );
    });

  addPagedCommand('reviews <goal>', 'list past reviews').action(
    async (id: string, query: { after?: string }) =>
      printResult(
        getOptions(),
        await api(hotlines.listReviews, { params: { id }, query }),
        view.printReviews,
      ),
  );
}
