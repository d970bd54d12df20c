import { requirePhone } from '../../services/accounts/suppressions.js';
import {
  erasePersonalData,
  findPersonalData,
  stopCallingPerson,
} from '../../services/privacy/erase-person.js';
import * as api from '../contract/privacy.js';
import { defineTwoPhaseRoute } from '../http/route.js';

export const privacyRoutes = [
  defineTwoPhaseRoute(api.erasePerson, async ({ ownerId, body }, deps) => {
    const phone = requirePhone(deps, body.phone);
    if (!body.dry_run) await stopCallingPerson(deps, ownerId, phone);
    return async () => {
      const data = await (body.dry_run ? findPersonalData : erasePersonalData)(
        deps,
        ownerId,
        phone,
      );
      return { erased: !body.dry_run, calls: data.runIds.length, goal_ids: data.goalIds };
    };
  }),
];
