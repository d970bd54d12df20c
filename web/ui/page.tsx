import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  backLink?: [to: string, name: string];
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, subtitle, backLink, actions, children }: PageProps): ReactNode {
  return (
    <>
      <title>{`${title} · Ringfence`}</title>
      <header className="stack tight">
        {backLink && (
          <Link className="back-link" to={backLink[0]}>
            <ChevronLeft />
            {backLink[1]}
          </Link>
        )}
        <div className="space-between page-header">
          <div className="stack tight grow">
            <h1>{title}</h1>
            {subtitle && <div className="row muted">{subtitle}</div>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </div>
      </header>
      {children}
    </>
  );
}

export function Tabs({
  name,
  tabs,
}: {
  name: string;
  tabs: [to: string, text: string][];
}): ReactNode {
  return (
    <nav className="tabs" aria-label={name}>
      {tabs.map(([to, text]) => (
        <NavLink key={to} to={to} end preventScrollReset>
          {text}
        </NavLink>
      ))}
    </nav>
  );
}
