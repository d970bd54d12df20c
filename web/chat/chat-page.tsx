import { Paperclip, SquarePen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import {
  createConversation,
  getConversation,
  listConversations,
  sendChatMessage,
  type ConversationResponse,
} from '../../api/contract/conversations.js';
import { isGoalWorking } from '../../api/contract/goals.js';
import { FilePickerButton } from '../hotlines/materials.js';
import { callApi, useApiQuery } from '../lib/api.js';
import { BROWSER_TIME_ZONE } from '../lib/format.js';
import { Composer } from '../ui/composer.js';
import { Spinner } from '../ui/primitives.js';
import { QueryBoundary } from '../ui/states.js';
import { Attachments } from './attachments.js';
import { GoalProgress } from './goal-progress.js';
import { MessageList } from './message-list.js';
import { Welcome } from './welcome.js';

const NEW_CHAT_ID = 'new';

export function LatestChatRedirect(): ReactNode {
  return (
    <QueryBoundary query={useApiQuery(listConversations)}>
      {({ data }) => <Navigate to={`/chat/${data[0]?.id ?? NEW_CHAT_ID}`} replace />}
    </QueryBoundary>
  );
}

interface MessageDraft {
  files: File[];
  setFiles(this: void, files: File[]): void;
  sendMessage(this: void, text: string): Promise<void>;
}

function MessageBox({
  files,
  setFiles,
  sendMessage,
  initialText,
  hotlineGoalId,
}: MessageDraft & { initialText?: string; hotlineGoalId?: string }): ReactNode {
  return (
    <div className="stack tight">
      <Attachments files={files} setFiles={setFiles} goalId={hotlineGoalId} />
      <Composer
        key={initialText}
        label="Message"
        placeholder="Write to Ringfence…"
        initialText={initialText}
        autoFocus
        onSend={sendMessage}
      >
        <FilePickerButton
          variant="ghost"
          icon={Paperclip}
          aria-label="Attach files"
          onFilesSelected={(addedFiles) => setFiles([...files, ...addedFiles])}
        />
      </Composer>
    </div>
  );
}

function NewChat(draft: MessageDraft): ReactNode {
  const [suggestion, setSuggestion] = useState('');
  return (
    <Welcome onSuggestion={setSuggestion}>
      <MessageBox {...draft} initialText={suggestion} />
    </Welcome>
  );
}

/** Auto-scroll is suspended when the viewport is at least this far from the bottom of the page. */
const AUTO_SCROLL_THRESHOLD_PX = 200;

function enableAutoScroll(thread: HTMLDivElement): () => void {
  const rootElement = document.documentElement;
  let previousHeight = 0;
  const observer = new ResizeObserver(() => {
    const isNearBottom = previousHeight - scrollY - innerHeight < AUTO_SCROLL_THRESHOLD_PX;
    // An expanded <details> element also triggers the observer, and must not scroll the page.
    if (isNearBottom && !thread.querySelector('details[open]'))
      scrollTo(0, rootElement.scrollHeight);
    previousHeight = rootElement.scrollHeight;
  });
  observer.observe(thread);
  return () => observer.disconnect();
}

function Thread({
  conversation: { messages, goals, working },
}: {
  conversation: ConversationResponse;
}): ReactNode {
  return (
    <div className="stack" ref={enableAutoScroll}>
      <MessageList messages={messages} />
      {goals.map((goal) => (
        <GoalProgress key={goal.id} goal={goal} lastMessage={messages.at(-1)} />
      ))}
      {working && !goals.some(isGoalWorking) && (
        <p className="message annotation" role="status">
          <Spinner />
          Thinking…
        </p>
      )}
    </div>
  );
}

function Conversation({ id, ...draft }: MessageDraft & { id: string }): ReactNode {
  const query = useApiQuery(getConversation, { params: { id } }, ({ working }) => working);
  return (
    <>
      <QueryBoundary query={query}>
        {(conversation) => <Thread conversation={conversation} />}
      </QueryBoundary>
      <footer>
        <MessageBox
          {...draft}
          hotlineGoalId={query.data?.goals.findLast(({ kind }) => kind === 'inbound')?.id}
        />
      </footer>
    </>
  );
}

export function ChatPage(): ReactNode {
  const { id = NEW_CHAT_ID } = useParams();
  const navigate = useNavigate();
  const conversations = useApiQuery(listConversations).data?.data ?? [];
  // Keyed by conversation id, so that a file is never uploaded to another conversation's hotline.
  const [filesByConversation, setFilesByConversation] = useState<Record<string, File[]>>({});

  async function sendMessage(text: string): Promise<void> {
    const conversationId =
      id === NEW_CHAT_ID
        ? (await callApi(createConversation, { body: { timezone: BROWSER_TIME_ZONE } })).id
        : id;
    await callApi(sendChatMessage, { params: { id: conversationId }, body: { text } });
    if (conversationId === id) return scrollTo(0, document.documentElement.scrollHeight);
    setFilesByConversation({ [conversationId]: filesByConversation[NEW_CHAT_ID] ?? [] });
    await navigate(`/chat/${conversationId}`, { replace: true });
  }
  const draft: MessageDraft = {
    sendMessage,
    files: filesByConversation[id] ?? [],
    setFiles: (files) => setFilesByConversation({ [id]: files }),
  };

  return (
    <div className="chat">
      <title>Chat · Ringfence</title>
      <header className="row">
        <h1 className="grow">Chat</h1>
        {conversations.length > 0 && (
          <select
            aria-label="Earlier chats"
            value={id}
            onChange={({ target }) => void navigate(`/chat/${target.value}`)}
          >
            {!conversations.some((conversation) => conversation.id === id) && (
              <option value={id}>Earlier chats</option>
            )}
            {conversations.map((conversation) => (
              <option key={conversation.id} value={conversation.id}>
                {conversation.first_message?.slice(0, 60) ?? 'Empty chat'}
              </option>
            ))}
          </select>
        )}
        {id !== NEW_CHAT_ID && (
          <Link className="button secondary" to={`/chat/${NEW_CHAT_ID}`}>
            <SquarePen />
            New chat
          </Link>
        )}
      </header>
      {id === NEW_CHAT_ID ? <NewChat {...draft} /> : <Conversation key={id} id={id} {...draft} />}
    </div>
  );
}
