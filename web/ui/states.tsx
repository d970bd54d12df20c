import { SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../../api/contract/client.js';
import { Button, Notice } from './primitives.js';

export function getErrorMessage(error: Error): string {
  // The API client sets `cause` only when the request received no response.
  return !(error instanceof ApiError) && error.cause
    ? 'Ringfence cannot be reached. Check that it is running, and that you are online.'
    : error.message;
}

export function ErrorNotice({ error }: { error: Error | null }): ReactNode {
  return error && <Notice tone="error">{getErrorMessage(error)}</Notice>;
}

interface QueryBoundaryProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children(this: void, data: Data): ReactNode;
}

/**
 * Renders the loading, not-found and error states of `query`. If a refetch fails, the cached data
 * stays visible below a warning.
 */
export function QueryBoundary<Data>({ query, children }: QueryBoundaryProps<Data>): ReactNode {
  const { data, error } = query;
  if (error instanceof ApiError && error.status === 404)
    return (
      <EmptyState icon={SearchX} title="Not found">
        The link may be wrong, or be for another owner than the one you are signed in as.
      </EmptyState>
    );
  if (data === undefined && !error)
    return (
      <div className="skeleton" role="status" aria-label="Loading">
        <i />
        <i />
        <i />
      </div>
    );
  return (
    <>
      {error && (
        <Notice tone="error">
          <div className="space-between">
            <span>
              {getErrorMessage(error)} {data !== undefined && 'What you see may be out of date.'}
            </span>
            <Button onClick={() => query.refetch()}>Try again</Button>
          </div>
        </Notice>
      )}
      {data !== undefined && children(data)}
    </>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps): ReactNode {
  return (
    <div className="empty">
      <span className="icon-tile">
        <Icon />
      </span>
      <strong>{title}</strong>
      <p className="muted">{children}</p>
      {action}
    </div>
  );
}
