import {
  Check,
  CircleAlert,
  CircleCheck,
  Copy,
  Info,
  LoaderCircle,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import type { BadgeStatus, Tone } from '../lib/statuses.js';

export type ButtonVariant = 'secondary' | 'primary' | 'danger' | 'ghost';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: ButtonVariant;
  icon?: LucideIcon;
  isLoading?: boolean;
}

export const Spinner = (): ReactNode => <LoaderCircle className="spin" />;

export function Button({
  variant = 'secondary',
  icon: Icon,
  isLoading,
  disabled,
  children,
  ...buttonProps
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${variant}`}
      disabled={disabled || isLoading}
      {...buttonProps}
    >
      {isLoading ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function Badge({ status: [text, tone] }: { status: BadgeStatus }): ReactNode {
  return <span className={`badge ${tone}`}>{text}</span>;
}

const NOTICE_ICONS = {
  neutral: Info,
  live: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

export function Notice({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  const Icon = NOTICE_ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon />
      <div className="stack tight grow">{children}</div>
    </div>
  );
}

interface CardProps {
  title?: ReactNode;
  hint?: ReactNode;
  actions?: ReactNode;
  /** Removes the body padding, for tables and lists. */
  flush?: boolean;
  children?: ReactNode;
}

export function Card({ title, hint, actions, flush, children }: CardProps): ReactNode {
  return (
    <section className="card">
      {title && (
        <header className="space-between">
          <div>
            <h2>{title}</h2>
            {hint && <p className="muted small">{hint}</p>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </header>
      )}
      {children && <div className={flush ? 'flush' : 'body stack'}>{children}</div>}
    </section>
  );
}

/** Omits pairs whose value is falsy. */
export function DescriptionList({ pairs }: { pairs: [string, ReactNode][] }): ReactNode {
  return (
    <dl className="description-list">
      {pairs.map(
        ([name, value], index) =>
          !!value && (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function BulletList({ lines }: { lines: ReactNode[] }): ReactNode {
  if (lines.length < 2) return lines[0];
  return (
    <ul className="bullets">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

export function StatCard({
  name,
  value,
  hint,
}: {
  name: string;
  value: string;
  hint?: string;
}): ReactNode {
  return (
    <div className="card stat">
      <span className="muted small">{name}</span>
      <strong>{value}</strong>
      {hint && <span className="muted small">{hint}</span>}
    </div>
  );
}

export function CodeBlock({ text, name }: { text: string; name: string }): ReactNode {
  const [copiedText, setCopiedText] = useState<string>();
  const id = useId();
  const copyText = (): void => {
    getSelection()?.selectAllChildren(document.getElementById(id) as HTMLElement);
    // `navigator.clipboard` is unavailable over plain HTTP, which self-hosted consoles often use.
    if (document.execCommand('copy')) setCopiedText(text);
  };
  return (
    <div className="code">
      <pre id={id}>{text}</pre>
      <Button
        variant="ghost"
        icon={copiedText === text ? Check : Copy}
        aria-label={`Copy ${name}`}
        onClick={copyText}
      />
    </div>
  );
}
