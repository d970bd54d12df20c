import { Info, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { MessageResponse } from '../../api/contract/goals.js';
import logo from '../logo.svg';
import { InlineText, MessageText } from '../ui/message-text.js';
import { Notice } from '../ui/primitives.js';

function Message({ message: { kind, text, goal_id } }: { message: MessageResponse }): ReactNode {
  switch (kind) {
    case 'owner':
    case 'accepted':
      return (
        <p className="message from-owner" dir="auto">
          <span className="visually-hidden">You: </span>
          {text}
        </p>
      );
    case 'progress':
      return (
        <div className="message annotation">
          <Info />
          <MessageText text={text} />
        </div>
      );
    // The message text is not rendered: only `ApprovalCard`, built from the stored request, may
    // present an approval.
    case 'approval':
      return (
        <p className="message annotation">
          <ShieldAlert />
          <span>
            Asked for your approval. <Link to={`/goals/${goal_id}`}>Open the Goal</Link>
          </span>
        </p>
      );
    case 'alert':
      return (
        <Notice tone="warning">
          <p>
            <InlineText text={text} />
          </p>
        </Notice>
      );
    default:
      return (
        <div className="message">
          <img src={logo} alt="Ringfence:" width={26} height={26} />
          <div className="grow">
            <MessageText text={text} />
          </div>
        </div>
      );
  }
}

export function MessageList({ messages }: { messages: MessageResponse[] }): ReactNode {
  return (
    <div className="stack" role="log" aria-label="Messages">
      {messages.map((message) => (
        <Message key={message.id} message={message} />
      ))}
    </div>
  );
}
