import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { FreeSlot, PreviewRow } from '../../domain/campaigns/campaign.js';
import { resolveColumnMapping } from '../../domain/campaigns/list/column-mapping.js';
import { EMPTY_FREE_SLOT_LIST, parseFreeSlots } from '../../domain/campaigns/list/free-slots.js';
import { createRowParser, selectDataRows } from '../../domain/campaigns/list/row-parser.js';
import type { SheetTable } from '../../domain/campaigns/list/table.js';
import { computeDigest } from '../../domain/common/digest.js';
import type { TimeNotation } from '../../domain/common/time-parser.js';
import { requireTemplate } from '../../domain/publishing/goal-schemas.js';
import type { Goal } from '../../prisma/repositories/goals.js';
import type { RehearsedSpec } from '../../prisma/repositories/run-specs.js';
import type { CoreDeps, Deps } from '../common/deps.js';
import { requireExecutable } from '../publishing/published-goals.js';
import { listCampaigns, type Campaign } from './campaign-queries.js';

export type ParsedSheet = SheetTable & { delimiter: string; warnings: string[] };

export interface CampaignListInput {
  filename: string;
  readList(): Promise<ParsedSheet>;
  readFreeSlots?(): Promise<ParsedSheet>;
  mapping?: Parameters<typeof resolveColumnMapping>[2];
  notation: TimeNotation;
}

export interface CampaignList extends Pick<
  Campaign,
  'goalId' | 'filename' | 'layout' | 'warnings'
> {
  version: RehearsedSpec;
  rows: PreviewRow[];
  freeSlots: FreeSlot[];
}

/** Live calls share this process, so parsing yields after this many rows. */
const ROWS_PER_YIELD = 20;

/** The layout of the Goal's latest list that the owner did not reject. */
async function findLastLayout(
  deps: CoreDeps,
  ownerId: string,
  goalId: string,
): Promise<Campaign['layout'] | undefined> {
  const campaigns = await listCampaigns(deps, { ownerId, goalId }, { limit: 10 });
  return campaigns.find(({ approval }) => approval && approval.status !== 'rejected')?.layout;
}

function buildRowWarnings(rows: PreviewRow[], hasFreeSlots: boolean): string[] {
  const hasNote = (text: string): boolean => rows.some(({ note }) => note?.includes(text));
  return [
    hasNote('could mean two dates') &&
      'Say whether the day or the month comes first, and upload again.',
    hasNote('does not say AM or PM') &&
      'If the times are on the 24-hour clock, say so and upload again.',
    hasFreeSlots &&
      rows.some(({ terms }) => terms?.window_end) &&
      'A row whose time is a window is offered no free slot.',
  ].filter((warning) => typeof warning === 'string');
}

/** Parses the uploaded files against the Goal's published version. Stores nothing. */
export async function readCampaignList(
  deps: Deps,
  goal: Goal,
  input: CampaignListInput,
): Promise<CampaignList> {
  const { store, clock, policy } = deps;
  const version = await store.runSpecs.get((await requireExecutable(deps, goal)).version.id);
  const { spec } = version;
  const sheet = await input.readList();
  const lastLayout = await findLastLayout(deps, goal.ownerId, goal.id);
  const mapping = resolveColumnMapping(
    sheet.columns,
    requireTemplate(spec),
    input.mapping,
    lastLayout?.mapping,
  );
  // A file with other columns comes from another system, which may format dates differently.
  const lastNotation =
    computeDigest(lastLayout?.columns) === computeDigest(sheet.columns)
      ? lastLayout?.notation
      : undefined;
  const notation = {
    dayFirst: input.notation.dayFirst ?? lastNotation?.dayFirst,
    clock24: input.notation.clock24 ?? lastNotation?.clock24,
  };
  const context = { goalId: goal.id, spec, policy, notation, now: clock.now() };

  const slotSheet = await input.readFreeSlots?.();
  const freeSlots = slotSheet
    ? parseFreeSlots(slotSheet, sheet, mapping, context)
    : EMPTY_FREE_SLOT_LIST;
  const parseRow = createRowParser(sheet, mapping, freeSlots.groupColumns, context);
  const rows: PreviewRow[] = [];
  for (const row of selectDataRows(sheet, mapping))
    if (rows.push(parseRow(row)) % ROWS_PER_YIELD === 0) await yieldToEventLoop();

  return {
    goalId: goal.id,
    filename: input.filename,
    version,
    rows,
    freeSlots: freeSlots.slots,
    layout: { columns: sheet.columns, delimiter: sheet.delimiter, mapping, notation },
    warnings: [
      ...sheet.warnings,
      ...(slotSheet?.warnings ?? []),
      ...freeSlots.warnings,
      ...buildRowWarnings(rows, !!slotSheet),
    ],
  };
}
