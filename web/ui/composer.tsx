import { ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MAX_TEXT_LENGTH } from '../../api/contract/endpoint.js';
import { useApiMutation } from '../lib/api.js';
import { Button } from './primitives.js';
import { ErrorNotice } from './states.js';

interface ComposerProps {
  label: string;
  placeholder?: string;
  initialText?: string;
  autoFocus?: boolean;
  onSend(this: void, text: string): Promise<unknown>;
  /** Rendered before the textarea, e.g. an attachment button. */
  children?: ReactNode;
}

/** A message input that submits on Enter, and restores the text if `onSend` rejects. */
export function Composer({
  label,
  placeholder = label,
  initialText = '',
  autoFocus,
  onSend,
  children,
}: ComposerProps): ReactNode {
  const [text, setText] = useState(initialText);
  const mutation = useApiMutation(onSend);
  const submitText = (): void => {
    if (!text.trim()) return;
    setText('');
    mutation.mutate(text, {
      onError: () => setText((currentText) => `${text}\n${currentText}`.trim()),
    });
  };
  return (
    <div className="stack tight">
      <ErrorNotice error={mutation.error} />
      <div className="composer">
        {children}
        <textarea
          rows={1}
          aria-label={label}
          placeholder={placeholder}
          maxLength={MAX_TEXT_LENGTH}
          autoFocus={autoFocus}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            submitText();
          }}
        />
        <Button
          variant="primary"
          icon={ArrowUp}
          aria-label="Send"
          isLoading={mutation.isPending}
          disabled={!text.trim()}
          onClick={submitText}
        />
      </div>
    </div>
  );
}
