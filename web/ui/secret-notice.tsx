import type { ReactNode } from 'react';
import { CodeBlock, Notice } from './primitives.js';

export function SecretNotice({
  name,
  secret,
}: {
  name: string;
  secret?: string | null;
}): ReactNode {
  return (
    secret && (
      <Notice tone="success">
        <strong role="status">Copy your {name} now. It is not shown again.</strong>
        <CodeBlock name={`the ${name}`} text={secret} />
      </Notice>
    )
  );
}
