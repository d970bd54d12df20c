import { setTimeout as sleep } from 'node:timers/promises';
import { decideApproval } from '../api/contract/approvals.js';
import type { ApiClient } from '../api/contract/client.js';
import * as conversations from '../api/contract/conversations.js';
import { ApiError } from '../api/contract/errors.js';
import { printLine, printMessage, printProgress, printResult } from './output.js';
import { openPrompt } from './prompt.js';
import { getLocalTimezone, POLL_INTERVAL_MS } from './remote.js';

export interface ChatOptions {
  new?: boolean;
  json?: boolean;
  timezone?: string;
  /** Prefills the first prompt of an empty conversation. */
  suggestion?: string;
}

const HISTORY_MESSAGE_COUNT = 12;
/** The prompt returns after this long without an update, even if a Goal is still working. */
const UPDATE_TIMEOUT_MS = 20_000;
const IDLE_POLL_INTERVAL_MS = 1000;
const HELP_TEXT =
  'Type what you want done. /approve and /reject decide the approval on show; /quit leaves.';

class ChatSession {
  private readonly seenMessageIds = new Set<string>();
  /**
   * The only approval that `/approve` and `/reject` apply to: the one that this chat last printed.
   */
  private displayedApproval?: { id: string; digest: string };

  constructor(
    private readonly api: ApiClient,
    private readonly id: string,
    private readonly options: ChatOptions,
  ) {}

  /**
   * Prints the last `HISTORY_MESSAGE_COUNT` messages. Returns false if the conversation is empty.
   */
  async printHistory(): Promise<boolean> {
    const { messages } = await this.fetchConversation();
    for (const message of messages) this.seenMessageIds.add(message.id);
    for (const message of messages.slice(-HISTORY_MESSAGE_COUNT)) {
      if (message.kind !== 'approval') printResult(this.options, message, printMessage);
    }
    return messages.length > 0;
  }

  /** Prints unseen messages and the next pending approval. `working` means that more may follow. */
  async printUpdates(): Promise<{ hasUpdates: boolean; working: boolean }> {
    const { messages, goals, working } = await this.fetchConversation();
    const newMessages = messages.filter(({ id }) => !this.seenMessageIds.has(id));
    for (const message of newMessages) {
      this.seenMessageIds.add(message.id);
      if (message.kind !== 'approval') printResult(this.options, message, printMessage);
    }
    // Print the card from the approval, not from its message, so the approved digest matches the
    // text.
    const pendingApprovals = goals.flatMap(({ waiting_for }) =>
      waiting_for?.type === 'approval' ? [waiting_for] : [],
    );
    const nextApproval = pendingApprovals.some(({ id }) => id === this.displayedApproval?.id)
      ? undefined
      : pendingApprovals[0];
    if (nextApproval) {
      this.displayedApproval = nextApproval;
      printResult(this.options, nextApproval, ({ text }) =>
        printMessage({ kind: 'approval', text: `${text}\nType /approve or /reject.` }),
      );
    }
    return { hasUpdates: newMessages.length > 0 || !!nextApproval, working };
  }

  async waitUntilIdle(timeoutMs: number): Promise<void> {
    for (
      let lastUpdateTime = Date.now();
      Date.now() - lastUpdateTime < timeoutMs;
      await sleep(POLL_INTERVAL_MS)
    ) {
      const { hasUpdates, working } = await this.printUpdates();
      if (!working) return;
      if (hasUpdates) lastUpdateTime = Date.now();
    }
  }

  async submitLine(line: string): Promise<void> {
    const decision = /^\/(approve|reject)$/.exec(line)?.[1] as 'approve' | 'reject' | undefined;
    if (decision && this.displayedApproval) {
      await this.api(decideApproval, {
        params: { id: this.displayedApproval.id },
        body: { decision, digest: this.displayedApproval.digest },
      });
    } else if (line.startsWith('/')) {
      printProgress(decision ? 'There is no approval on show.' : HELP_TEXT);
    } else {
      const sentMessage = await this.api(conversations.sendChatMessage, {
        params: { id: this.id },
        body: { text: line },
      });
      if (process.stdin.isTTY) this.seenMessageIds.add(sentMessage.id);
    }
  }

  private fetchConversation(): Promise<conversations.ConversationResponse> {
    return this.api(conversations.getConversation, { params: { id: this.id } });
  }
}

async function findOrCreateConversation(
  api: ApiClient,
  { new: startNew, timezone = getLocalTimezone() }: ChatOptions,
): Promise<string> {
  const { data } = await api(conversations.listConversations);
  const latest = startNew
    ? undefined
    : data.find((conversation) => conversation.timezone === timezone);
  return (latest ?? (await api(conversations.createConversation, { body: { timezone } }))).id;
}

/** Resumes the latest conversation with the MainAgent, and runs until `/quit` or end of input. */
export async function runChat(api: ApiClient, options: ChatOptions): Promise<void> {
  const chat = new ChatSession(api, await findOrCreateConversation(api, options), options);
  const { isTTY } = process.stdin;
  if (isTTY) printLine(HELP_TEXT, 'dim');
  let draft = (await chat.printHistory()) ? undefined : options.suggestion;
  const prompt = openPrompt();
  try {
    for (;;) {
      await chat.waitUntilIdle(isTTY ? UPDATE_TIMEOUT_MS : Infinity);
      const pendingLine = prompt.readLine('\nyou> ', draft);
      draft = undefined;
      // Keep polling while the prompt is open: a deferred call or an SMS reply can add messages.
      let line;
      while (
        (line = await Promise.race([
          pendingLine,
          sleep(IDLE_POLL_INTERVAL_MS, undefined, { ref: false }),
        ])) === undefined
      ) {
        if ((await chat.printUpdates()).hasUpdates) prompt.redraw();
      }
      if (line === null || line === '/quit') return;
      if (!line) continue;
      await chat.submitLine(line).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        printProgress(error.message);
      });
    }
  } finally {
    prompt.close();
  }
}
