import * as z from 'zod';
import { computeDigest } from '../../domain/common/digest.js';
import type { SpecSnapshot } from '../../domain/plans/plan-snapshot.js';
import { RehearsalConclusion, ScenarioResult } from '../../domain/run-specs/rehearsal.js';
import { BreakerReason } from '../../domain/run-specs/repair-budget.js';
import { RunSpec } from '../../domain/run-specs/run-spec.js';
import type { Prisma, RunSpec as RunSpecRow } from '../generated/client.js';
import { generateId } from './ids.js';
import { decodeRow, Repository, type Decoded } from './repository.js';
import { createRowCache } from './row-cache.js';

const Columns = z.object({
  spec: RunSpec,
  conclusion: RehearsalConclusion.nullable(),
  stoppedBy: BreakerReason.nullable(),
});
export type SpecVersion = Decoded<RunSpecRow, typeof Columns>;
export type RehearsedSpec = SpecVersion &
  SpecSnapshot & {
    /** The stored JSON of `spec` matches `hash`. */
    isIntact: boolean;
  };
export type SpecOrigin = { repairsId: string; hypothesis: string } | { screened: false };

const INCLUDE_RESULTS = { scenarios: { orderBy: { position: 'asc' } } } as const;
const MAX_LISTED = 50;
const CACHE_TTL_MS = 60_000;

const decodeSpec = (row: RunSpecRow): SpecVersion => decodeRow(Columns, row);

function decodeRehearsedSpec({
  scenarios,
  ...row
}: Prisma.RunSpecGetPayload<{ include: typeof INCLUDE_RESULTS }>): RehearsedSpec {
  return {
    ...decodeSpec(row),
    isIntact: computeDigest(row.spec) === row.hash,
    results: scenarios.map(({ result }) => ScenarioResult.parse(result)),
  };
}

/** A version's `spec` is immutable, except that erasing a person blanks it. */
export class RunSpecRepository extends Repository {
  private readonly cache = createRowCache<SpecVersion>(this.db, 'run_specs', CACHE_TTL_MS);

  /** Requires the Goal lock, because it assigns the next version number. */
  async create(goalId: string, spec: RunSpec, origin?: SpecOrigin): Promise<SpecVersion> {
    const version = (await this.db.client.runSpec.count({ where: { goalId } })) + 1;
    const data = {
      id: generateId('rspec'),
      goalId,
      version,
      spec,
      hash: computeDigest(spec),
      ...origin,
    };
    return decodeSpec(await this.db.client.runSpec.create({ data }));
  }

  async get(id: string): Promise<RehearsedSpec> {
    return decodeRehearsedSpec(
      await this.db.client.runSpec.findUniqueOrThrow({ where: { id }, include: INCLUDE_RESULTS }),
    );
  }

  /** For hot paths. `conclusion`, `screened` and `stoppedBy` may be stale. */
  getCached(id: string): Promise<SpecVersion> {
    return this.cache.get(id, async () =>
      decodeSpec(await this.db.client.runSpec.findUniqueOrThrow({ where: { id } })),
    );
  }

  /** Finds the latest version if `version` is omitted. */
  async findVersion(goalId: string, version?: number): Promise<RehearsedSpec | null> {
    const row = await this.db.client.runSpec.findFirst({
      where: { goalId, version },
      orderBy: { version: 'desc' },
      include: INCLUDE_RESULTS,
    });
    return row && decodeRehearsedSpec(row);
  }

  async findRepairId(failedSpecId: string): Promise<string | undefined> {
    const row = await this.db.client.runSpec.findUnique({
      where: { repairsId: failedSpecId },
      select: { id: true },
    });
    return row?.id;
  }

  /** The latest versions, oldest first. */
  async list(goalId: string): Promise<RehearsedSpec[]> {
    const rows = await this.db.client.runSpec.findMany({
      where: { goalId },
      orderBy: { version: 'desc' },
      take: MAX_LISTED,
      include: INCLUDE_RESULTS,
    });
    return rows.map(decodeRehearsedSpec).reverse();
  }

  /** The version `id` and those that it was repaired from, oldest first. */
  async listRepairChain(id: string): Promise<RehearsedSpec[]> {
    const version = await this.get(id);
    return version.repairsId
      ? [...(await this.listRepairChain(version.repairsId)), version]
      : [version];
  }

  async listRehearsedScenarioIndexes(runSpecId: string): Promise<number[]> {
    const rows = await this.db.client.scenarioResult.findMany({
      where: { runSpecId },
      select: { position: true },
    });
    return rows.map(({ position }) => position);
  }

  /** Keeps an existing result, so that a retry cannot turn a failure into a pass. */
  async addScenarioResult(
    runSpecId: string,
    position: number,
    result: ScenarioResult,
  ): Promise<void> {
    await this.db.client.scenarioResult.createMany({
      data: { runSpecId, position, result },
      skipDuplicates: true,
    });
  }

  /** Returns false if the version already has a conclusion. */
  async setConclusion(id: string, conclusion: RehearsalConclusion): Promise<boolean> {
    const { count } = await this.db.client.runSpec.updateMany({
      where: { id, conclusion: null },
      data: { conclusion },
    });
    return count > 0;
  }

  async update(
    id: string,
    data: Partial<Pick<SpecVersion, 'screened' | 'stoppedBy'>>,
  ): Promise<void> {
    await this.db.client.runSpec.update({ where: { id }, data });
  }

  async erase(goalIds: string[], blankSpec: RunSpec): Promise<void> {
    const where = { goalId: { in: goalIds } };
    await this.db.client.scenarioResult.deleteMany({ where: { runSpec: where } });
    await this.db.client.runSpec.updateMany({ where, data: { spec: blankSpec, hypothesis: null } });
    this.cache.invalidate();
  }
}
