import { setDefaultSignalHandler } from '@temporalio/workflow';
import {
  getFailureCode,
  localActivities,
  proxyModelActivities,
} from '../common/activity-proxies.js';

/** The MainAgent's reply to one chat message. As a workflow, it survives a crash or a model outage. */
export async function runReplyWorkflow(messageId: string): Promise<void> {
  // The only signal is the one that started it.
  setDefaultSignalHandler(() => undefined);
  try {
    await proxyModelActivities('Answer the owner').answerChatMessage(messageId);
  } catch (error) {
    await localActivities.reportChatFailure(messageId, getFailureCode(error));
  }
}
