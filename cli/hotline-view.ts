import type {
  CallerMessageResponse,
  HotlineCall,
  HotlineResponse,
  KnowledgeDiff,
  KnowledgePage,
  ReviewResponse,
} from '../api/contract/hotlines.js';
import { formatEntrySource, type KnowledgeEntry } from '../domain/hotlines/knowledge.js';
import { formatReview } from '../domain/hotlines/review.js';
import { printLine, printTable } from './output.js';

interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

function printPage<Item>(
  { data, next_cursor }: Page<Item>,
  emptyMessage: string,
  printItem: (item: Item) => void,
): void {
  if (data.length === 0) printLine(emptyMessage);
  data.forEach((item) => printItem(item));
  if (next_cursor) printLine(`More: --after ${next_cursor}`, 'dim');
}

export function printHotline(hotline: HotlineResponse): void {
  const { number, live_version, candidate_version, materials } = hotline;
  const hasStaleUrl = number?.state === 'connected' && !number.points_here;
  printTable(
    [
      ['Number', number ? `${number.phone} (${number.state})` : 'none'],
      ['Live version', String(live_version ?? 'none')],
      ['Candidate', String(candidate_version ?? 'none')],
      ['Review', hotline.review_cadence],
      ['Open messages', String(hotline.open_messages)],
    ],
    '',
  );
  if (hasStaleUrl)
    printLine("The number points at this server's old address. Bind it again.", 'red');
  printLine('\nFiles', 'bold');
  printTable(
    materials.map(({ filename, passages, warnings }) => [
      filename,
      `passages: ${passages}`,
      warnings.join(' '),
    ]),
    'None yet.',
  );
}

function formatEntry(entry: KnowledgeEntry): string {
  const questionLines = entry.asked_as.map((question) => `Asked as: ${question}`);
  return [`[${entry.id}] ${formatEntrySource(entry)}`, entry.text, ...questionLines]
    .join('\n')
    .replaceAll('\n', '\n  ');
}

export function printKnowledge(page: KnowledgePage): void {
  const retrievalMode = page.searched ? 'searched on each turn' : 'all given to the agent';
  printLine(`Version ${page.version}: ${page.total} entries, ${retrievalMode}`, 'bold');
  for (const { filename, why: reason, quote } of page.set_aside)
    printLine(`Left out of ${filename} (${reason}): ${quote}`, 'yellow');
  printPage(page, 'Nothing matches.', (entry) => printLine(formatEntry(entry)));
}

export function printKnowledgeDiff({
  from,
  to,
  added,
  removed,
  added_count,
  removed_count,
  script,
}: KnowledgeDiff): void {
  printLine(
    `Version ${from} to ${to}. Entries added: ${added_count}, removed: ${removed_count}.`,
    'bold',
  );
  for (const line of [...removed.map(formatEntry), ...script.removed])
    printLine(line.replace(/^/gm, '- '), 'red');
  for (const line of [...added.map(formatEntry), ...script.added])
    printLine(line.replace(/^/gm, '+ '), 'green');
}

function printHotlineCall({
  id,
  created_at,
  from,
  version,
  outcome,
  sources,
  unanswered,
  unsourced_figures,
}: HotlineCall): void {
  printLine(`${id}  ${created_at}  ${from}  version ${version}  ${outcome.replaceAll('_', ' ')}`);
  for (const entry of sources)
    printLine(`  source: [${entry.id}] ${formatEntrySource(entry)}`, 'dim');
  for (const question of unanswered) printLine(`  unanswered: ${question}`, 'yellow');
  for (const figure of unsourced_figures) printLine(`  not in its sources: ${figure}`, 'red');
}

export const printHotlineCalls = (page: Page<HotlineCall>): void =>
  printPage(page, 'No calls yet.', printHotlineCall);

export const printCallerMessages = (page: Page<CallerMessageResponse>): void =>
  printPage(page, 'No messages.', ({ id, created_at, name, callback, text, handled }) =>
    printLine(
      `${id}  ${created_at}  ${name ?? 'A caller'}, ${callback}${handled ? ' (handled)' : ''}\n  ${text}`,
      handled ? 'dim' : undefined,
    ),
  );

export function printReview({ status, calls, findings, candidate_version }: ReviewResponse): void {
  if (status === 'done') printLine(formatReview(calls, findings, candidate_version));
  else
    printLine(
      status === 'failed' ? "The review failed. The Goal's thread says why." : 'Under way.',
    );
}

export function printReviews(page: Page<ReviewResponse> & { cadence: string }): void {
  printLine(`Periodic review is ${page.cadence}.`);
  printPage(page, 'No reviews yet.', (review) => {
    printLine(`\n${review.created_at}`, 'bold');
    printReview(review);
  });
}
