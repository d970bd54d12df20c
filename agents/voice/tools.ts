import * as z from 'zod';
import type { Action } from '../../domain/bookings/action.js';
import { isQuoteInTranscript } from '../../domain/common/transcript.js';
import type { CallNotes } from '../../domain/runs/call-notes.js';
import { retryConfirmation } from './agreement.js';
import type { CallState } from './call-state.js';
import {
  defineTool,
  rejectToolCall,
  YIELD_TO_CALLEE,
  type ToolOutcome,
  type VoiceTool,
} from './define-tool.js';
import { searchKnowledgeTool, takeMessageTool } from './hotline-tools.js';
import { createLookupTool } from './lookup-tool.js';
import { canDiscloseTask } from './model-input.js';
import { readBackAction, readBackSlot } from './read-back.js';
import {
  listReadBackFields,
  readBackResultTool,
  remindOfUnreadFields,
} from './result-read-back.js';
import {
  ConfirmIdentityInput,
  EndCallInput,
  PressKeysInput,
  ReadBackActionInput,
  ReadBackInput,
  WaitInput,
} from './schemas.js';
import type { CallConfig } from './session-types.js';

/** Real menus are three or four levels deep. This also allows for a wrong choice. */
const MAX_KEY_PRESSES = 8;
const KEY_PRESS_PREFIX = '[pressed ';

const NoInput = z.object({});

function hangUp(call: CallState, { outcome, goodbye }: z.infer<typeof EndCallInput>): ToolOutcome {
  if (outcome === 'menu_loop') {
    call.endCall(outcome, null);
  } else {
    const isWrongPerson = outcome === 'wrong_person' || !canDiscloseTask(call.config, call.notes);
    call.endCall(
      isWrongPerson ? 'wrong_person' : 'done',
      goodbye.trim() || (call.speech.isSpeaking ? null : call.getPhrase('goodbye')),
    );
  }
  return YIELD_TO_CALLEE;
}

const endCallTool = defineTool(
  'end_call',
  'Says your goodbye and hangs up. If an agreement or a required value is not yet proven, it keeps the line open instead, and its result says why.',
  EndCallInput,
  (call, input) => {
    if (input.outcome !== 'done' || !canDiscloseTask(call.config, call.notes))
      return hangUp(call, input);
    const finishCall = (retryOutcome: ToolOutcome | null): ToolOutcome =>
      retryOutcome ?? remindOfUnreadFields(call) ?? hangUp(call, input);
    const retry = retryConfirmation(call);
    return retry instanceof Promise ? retry.then(finishCall) : finishCall(retry);
  },
);

const waitTool = defineTool(
  'wait',
  'Stays quiet until the other side speaks again.',
  WaitInput,
  (call, { reason }) => {
    if (reason === 'hold' || reason === 'screener') call.setRemoteParty(reason);
    call.isWaiting = true;
    return YIELD_TO_CALLEE;
  },
);

const optOutTool = defineTool(
  'opt_out',
  'They asked not to be called again. Suppresses the number, tells them so and hangs up.',
  NoInput,
  (call) => {
    call.handleOptOut();
    return YIELD_TO_CALLEE;
  },
);

const reportUrgentTool = defineTool(
  'report_urgent',
  'Someone may be in danger or needs medical advice. Points them to emergency help, alerts the owner and hangs up.',
  NoInput,
  (call) => {
    call.reportUrgent();
    return YIELD_TO_CALLEE;
  },
);

const pressKeysTool = defineTool(
  'press_keys',
  'Presses keys in a phone menu, then listens. Saying a digit does not press it.',
  PressKeysInput,
  (call, { digits }) => {
    call.setRemoteParty('menu');
    const presses = call.speech.turns.filter(
      ({ speaker, text }) => speaker === 'bot' && text.startsWith(KEY_PRESS_PREFIX),
    );
    if (presses.length >= MAX_KEY_PRESSES) {
      call.endCall('menu_loop', null);
    } else {
      call.speech.recordTurn('bot', `${KEY_PRESS_PREFIX}${digits}]`);
      call.options.sendAction({ type: 'press', digits });
      call.isWaiting = true;
    }
    return YIELD_TO_CALLEE;
  },
);

const reachedVoicemailTool = defineTool(
  'reached_voicemail',
  'A mailbox or answering machine is on the line. Leaves the approved message, if there is one, and hangs up.',
  NoInput,
  (call) => {
    call.handleVoicemail(call.timings.beepTimeoutMs);
    return YIELD_TO_CALLEE;
  },
);

const confirmIdentityTool = defineTool(
  'confirm_identity',
  'The speaker has said that they are the person you asked for. Releases your task to you.',
  ConfirmIdentityInput,
  (call, { quote }) => {
    const { turns } = call.speech;
    const lastAgentIndex = turns.findLastIndex(
      ({ speaker, text }) => speaker === 'bot' && text !== '',
    );
    const lastCalleeIndex = turns.findLastIndex(({ speaker }) => speaker === 'user');
    const isRecentTurn = (turn: number): boolean =>
      turn > lastAgentIndex || turn === lastCalleeIndex;
    if (
      !turns.some(
        (_, turn) => isRecentTurn(turn) && isQuoteInTranscript(turns, { turn, quote }, 'user'),
      )
    ) {
      return rejectToolCall('They did not just say that. Ask who is speaking.');
    }
    call.updateNotes({ identity_confirmed: true });
    return { result: {}, next: 'model' };
  },
);

const readBackTool = defineTool(
  'read_back',
  'Call it last, once a time is settled and nothing else is open. It speaks what is being agreed, with its full weekday, date and time, and asks whether that is right. It refuses a time that the owner does not accept.',
  ReadBackInput,
  (call, { date, time }) => readBackSlot(call, date, time),
);

const createActionReadBackTool = (action: Action): VoiceTool =>
  defineTool(
    'read_back',
    'Call it once they are willing to carry out the action and you know its fee. It speaks what is being agreed, with the fee, and asks whether that is right. It refuses a fee above max_fee.',
    ReadBackActionInput,
    (call, { fee }) => readBackAction(call, action, fee),
  );

const createTransferTool = (condition: string): VoiceTool =>
  defineTool(
    'transfer',
    `Tells them that you are putting them through to a person, and does so. Use it when they ask for a person, and in this case: ${condition}`,
    NoInput,
    (call) => {
      call.endCall('transferred', call.getPhrase('transferring'));
      return YIELD_TO_CALLEE;
    },
  );

/**
 * Returns the tools available now. Those that contain the owner's text are withheld together with
 * the task.
 */
export function selectTools(config: CallConfig, notes: CallNotes): VoiceTool[] {
  const { direction, agreement, transfer, lookups } = config.spec;
  const isTaskDisclosed = canDiscloseTask(config, notes);
  const tools = [endCallTool, waitTool, optOutTool, reportUrgentTool];
  if (direction === 'outbound') tools.push(pressKeysTool, reachedVoicemailTool);
  if (!isTaskDisclosed) return [...tools, confirmIdentityTool];
  if (config.knowledge) tools.push(takeMessageTool);
  if (config.knowledge?.requiresSearch) tools.push(searchKnowledgeTool);
  if (agreement) tools.push(config.action ? createActionReadBackTool(config.action) : readBackTool);
  if (listReadBackFields(config.spec).length > 0) tools.push(readBackResultTool);
  if (transfer && !notes.transfer_failed) tools.push(createTransferTool(transfer.when));
  return [...tools, ...lookups.map(createLookupTool)];
}
