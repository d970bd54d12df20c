import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { Teardown } from '../../bootstrap/teardown.js';
import { createPostgresDriver } from '../../prisma/database/postgres.js';
import { PrismaClient, type Prisma } from '../../prisma/generated/client.js';
import type { NewRun } from '../../prisma/repositories/run-row.js';
import { withIdAndToken } from '../../prisma/repositories/runs.js';
import { serveParentRpc } from '../support/child.js';
import { startInstance } from '../support/instance.js';

const teardown = new Teardown();
let prisma: PrismaClient;

export const rpcMethods = serveParentRpc(
  {
    async start(): Promise<{ url: string; apiKey: string }> {
      const { url, apiKey, deps, databaseUrl } = await startInstance(
        { RINGFENCE_REQUESTS_PER_MINUTE: '10000000' },
        teardown,
      );
      if (!databaseUrl)
        throw new Error('The api benchmark requires PostgreSQL, which is not installed.');
      // Only the API is measured, so no Run is admitted.
      await deps.store.settings.setDialingFrozen(true);
      const driver = createPostgresDriver(databaseUrl);
      teardown.add(() => driver.close());
      prisma = new PrismaClient({ adapter: driver.adapter });
      return { url, apiKey };
    },

    /**
     * Starts the baseline: one Prisma insert or read per request, with the same table and pool
     * type.
     */
    async startBaseline(): Promise<string> {
      const { ownerId, goalId, runSpecId, source, terms, deadline, isSimulated } =
        await prisma.run.findFirstOrThrow();
      const template = { ownerId, goalId, runSpecId, source, terms, deadline, isSimulated } as Omit<
        NewRun,
        'phone'
      >;
      const server = express()
        .post('/runs', express.json(), async (request, response) => {
          const data: Prisma.RunUncheckedCreateInput = withIdAndToken({
            ...template,
            phone: (request.body as { phone: string }).phone,
          });
          response.status(201).json(await prisma.run.create({ data }));
        })
        .get(
          '/runs/:id',
          async ({ params }, response) =>
            void response.json(await prisma.run.findUnique({ where: { id: params.id } })),
        )
        .listen(0, '127.0.0.1');
      await once(server, 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    },
  },
  () => teardown.run(),
);
