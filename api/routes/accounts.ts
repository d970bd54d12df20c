import {
  createApiKey,
  listApiKeys,
  OWNER_KEY_ID,
  revokeApiKey,
} from '../../services/accounts/api-keys.js';
import {
  importSuppressions,
  listSuppressions,
  removeSuppression,
  requirePhone,
} from '../../services/accounts/suppressions.js';
import type { ApiKey } from '../../services/common/records.js';
import * as api from '../contract/accounts.js';
import { defineRoute } from '../http/route.js';
import { toPageResponse } from '../responses/page.js';

const toKeyResponse = (key: ApiKey, requester: ApiKey): api.KeyResponse => ({
  id: key.id,
  owner_id: key.ownerId,
  name: key.name,
  scopes: key.scopes,
  current: key.id === requester.id,
  from_settings: key.id === OWNER_KEY_ID,
  created_at: key.createdAt.toISOString(),
  revoked_at: key.revokedAt?.toISOString() ?? null,
});

export const accountRoutes = [
  defineRoute(api.getIdentity, ({ key }, { publicUrl, isSimulated }) => ({
    key: toKeyResponse(key, key),
    public_url: publicUrl,
    stand_in: isSimulated,
  })),
  defineRoute(api.createKey, async ({ key, body: { name, scopes, owner_id } }, deps) => {
    const created = await createApiKey(deps, key, { name, scopes, ownerId: owner_id });
    return { ...toKeyResponse(created.key, key), secret: created.secret };
  }),
  defineRoute(api.listKeys, async ({ key, query }, deps) =>
    toPageResponse(
      await listApiKeys(deps, key, query),
      (listed) => toKeyResponse(listed, key),
      query.limit,
    ),
  ),
  defineRoute(api.revokeKey, async ({ key, params }, deps) =>
    toKeyResponse(await revokeApiKey(deps, key, params.id), key),
  ),

  defineRoute(api.listSuppressions, async ({ ownerId, query }, deps) => {
    // An unescaped `+` in a query becomes a space, so the cursor is the number without it.
    const phoneFilter = query.phone && requirePhone(deps, query.phone.replace(/^ (?=\d)/, '+'));
    const rows = await listSuppressions(
      deps,
      ownerId,
      { limit: query.limit, after: query.after && `+${query.after}` },
      phoneFilter,
    );
    return toPageResponse(
      rows.map((row) => ({ ...row, id: row.phone.slice(1) })),
      ({ phone, reason, createdAt }) => ({ phone, reason, created_at: createdAt.toISOString() }),
      query.limit,
    );
  }),
  defineRoute(api.addSuppressions, async ({ ownerId, body }, deps) => {
    const { added, alreadyListed, unreadable } = await importSuppressions(
      deps,
      ownerId,
      body.phones,
      body.reason,
    );
    return { added, already_listed: alreadyListed, unreadable };
  }),
  defineRoute(api.removeSuppression, async ({ ownerId, params }, deps) => {
    await removeSuppression(deps, ownerId, requirePhone(deps, params.phone));
    return { ok: true as const };
  }),
];
