import type { CallInstruction } from '../../ports/carrier.js';
import { buildCallbackUrl, buildRelayPath, buildSocketUrl } from './callback-urls.js';
import {
  buildBusyTwiml,
  buildHangUpTwiml,
  buildRedirectTwiml,
  buildRelayTwiml,
  buildTransferTwiml,
} from './twiml.js';

const AFTER_FAILED_TRANSFER = 'failed_transfer';

export const isAfterFailedTransfer = (parameters: Record<string, string>): boolean =>
  parameters.after === AFTER_FAILED_TRANSFER;

export function toTwiml(instruction: CallInstruction, publicUrl: string): string {
  switch (instruction.type) {
    case 'connect_agent': {
      const { runToken, session, spec, afterFailedTransfer } = instruction;
      return buildRelayTwiml({
        socketUrl: buildSocketUrl(publicUrl, buildRelayPath(runToken, session)),
        actionUrl: buildCallbackUrl(publicUrl, runToken, 'relay-ended'),
        spec,
        parameters: afterFailedTransfer ? { after: AFTER_FAILED_TRANSFER } : {},
      });
    }
    case 'transfer': {
      const { runToken, phone, callerId } = instruction;
      return buildTransferTwiml({
        phone,
        callerId,
        actionUrl: buildCallbackUrl(publicUrl, runToken, 'transfer-ended'),
      });
    }
    case 'use_routing': {
      const { voice_url, voice_method, voice_application_sid, trunk_sid } = instruction.routing;
      // TwiML cannot redirect to an application or a trunk.
      return voice_url && !voice_application_sid && !trunk_sid
        ? buildRedirectTwiml(voice_url, voice_method)
        : buildBusyTwiml();
    }
    case 'hang_up':
      return buildHangUpTwiml();
    case 'busy':
      return buildBusyTwiml();
  }
}
