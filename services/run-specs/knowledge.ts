import { LRUCache } from 'lru-cache';
import { computeDigest } from '../../domain/common/digest.js';
import { ConflictError } from '../../domain/common/errors.js';
import { KnowledgeBase } from '../../domain/hotlines/knowledge-base.js';
import { buildKnowledgeEntries, type KnowledgeSource } from '../../domain/hotlines/knowledge.js';
import type { Material } from '../../prisma/repositories/materials.js';
import type { SpecVersion } from '../../prisma/repositories/run-specs.js';
import type { CoreDeps } from '../common/deps.js';

type MaterialRef = Pick<Material, 'number' | 'digest'>;

// Both are keyed by content digests, so an entry is never stale.
const knowledgeBaseCache = new LRUCache<string, Promise<KnowledgeBase>>({ max: 16 });
/** A long file is requested once for each of its parts. */
const sourceCache = new LRUCache<string, KnowledgeSource>({ max: 1 });

export async function loadSource(
  { store }: CoreDeps,
  goalId: string,
  material: MaterialRef,
): Promise<KnowledgeSource> {
  const key = `${goalId}/${material.number}/${material.digest}`;
  const source = sourceCache.get(key) ?? (await store.materials.findSource(goalId, material));
  if (!source)
    throw new ConflictError(
      `File ${material.number} is not the one that this version was built from.`,
    );
  sourceCache.set(key, source);
  return source;
}

export async function loadSources(
  deps: CoreDeps,
  goalId: string,
  materials: MaterialRef[],
): Promise<KnowledgeSource[]> {
  const sources = [];
  for (const material of materials) sources.push(await loadSource(deps, goalId, material));
  return sources;
}

/** Undefined unless the version is a hotline's. May build an index, so call it outside transactions. */
export async function loadKnowledgeBase(
  deps: CoreDeps,
  { goalId, spec }: Pick<SpecVersion, 'goalId' | 'spec'>,
): Promise<KnowledgeBase | undefined> {
  const knowledge = spec.hotline?.knowledge;
  if (!knowledge) return undefined;
  const key = computeDigest([goalId, knowledge]);
  let loading = knowledgeBaseCache.get(key);
  if (!loading) {
    loading = loadSources(deps, goalId, knowledge.materials).then((sources) =>
      KnowledgeBase.fromEntries(buildKnowledgeEntries(sources, knowledge)),
    );
    loading.catch(() => knowledgeBaseCache.delete(key));
    knowledgeBaseCache.set(key, loading);
  }
  return loading;
}
