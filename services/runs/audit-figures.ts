import type { Turn } from '../../domain/common/transcript.js';
import { findUnsourcedFigures, listSourceFigures } from '../../domain/facts/unsourced-figures.js';
import type { CoreDeps } from '../common/deps.js';
import { loadKnowledgeBase } from '../run-specs/knowledge.js';
import type { RunWithRelations } from './run-queries.js';

/** Stores the figures that the agent said on a hotline call, and that its sources lack. */
export async function auditFigures(
  deps: CoreDeps,
  { id, notes, phone, runSpec }: RunWithRelations,
  turns: Turn[],
): Promise<void> {
  if (!notes) return;
  const { facts, talking_points, purpose, on_behalf_of, lookups, transfer, language } =
    runSpec.spec;
  const knowledge = notes.sources.length > 0 ? await loadKnowledgeBase(deps, runSpec) : undefined;
  const sourceTexts = [
    ...(knowledge?.getEntriesById(notes.sources) ?? []).flatMap(({ heading, text }) => [
      heading,
      text,
    ]),
    ...facts.flatMap(({ name, value }) => [name, value]),
    ...talking_points,
    ...lookups.map(({ holding_line }) => holding_line),
    purpose,
    on_behalf_of,
    phone,
    transfer?.phone ?? '',
  ];
  const sourceFigures = [
    ...notes.lookup_figures,
    ...sourceTexts.flatMap((text) => listSourceFigures(text, language)),
  ];
  const unsourced_figures = findUnsourcedFigures(turns, sourceFigures, language);
  if (unsourced_figures.length > 0)
    await deps.store.runs.update(
      id,
      { notes: { ...notes, unsourced_figures } },
      { stage: 'ended' },
    );
}
