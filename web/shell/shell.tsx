import {
  ChartColumn,
  FlaskConical,
  Headset,
  Inbox,
  LogOut,
  Megaphone,
  Menu,
  MessageSquare,
  Phone,
  Settings,
  SunMoon,
  Target,
  X,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router';
import { getInbox, signOut, type Session, type SessionState } from '../../api/contract/console.js';
import { SignInPage } from '../accounts/sign-in-page.js';
import { callApi, useApiQuery, useSessionState } from '../lib/api.js';
import logo from '../logo.svg';
import { ActionButton } from '../ui/forms.js';
import { Button } from '../ui/primitives.js';
import { QueryBoundary } from '../ui/states.js';
import { toggleTheme } from './theme.js';

const NAVIGATION_LINKS = [
  ['/chat', 'Chat', MessageSquare],
  ['/inbox', 'Needs you', Inbox],
  ['/overview', 'Overview', ChartColumn],
  ['/goals', 'Goals', Target],
  ['/calls', 'Calls', Phone],
  ['/campaigns', 'Campaigns', Megaphone],
  ['/hotlines', 'Hotlines', Headset],
  ['/settings', 'Settings', Settings],
] as const;

function SandboxBanner({ model }: SessionState['stand_in']): ReactNode {
  return (
    <aside className="sandbox-banner" aria-label="Sandbox">
      <FlaskConical />
      <span>
        <strong>Sandbox.</strong> No real phone rings.
        <span className="wide-only">
          {' '}
          Stand-ins answer the calls{model && ', and a simple stand-in plays the part of Claude'}.
        </span>
      </span>
    </aside>
  );
}

function Sidebar({ session }: { session: Session }): ReactNode {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const inbox = useApiQuery(getInbox).data;
  const inboxCount = inbox
    ? [inbox.alerts, inbox.caller_messages, inbox.goals, inbox.runs].flat().length
    : 0;
  const countBadge = inboxCount > 0 && (
    <span className="count-badge">
      {inboxCount}
      {inbox?.has_more && '+'}
    </span>
  );
  // A full page load clears the query cache, which holds data fetched with this session's key.
  const signOutAndReload = (): Promise<void> => callApi(signOut).then(() => location.assign('/'));
  return (
    <header className="sidebar" data-open={isMenuOpen}>
      <div className="space-between">
        <Link to="/" className="brand">
          <img src={logo} alt="" width={26} height={26} />
          Ringfence
        </Link>
        <span className="narrow-only">
          <Button
            variant="ghost"
            icon={isMenuOpen ? X : Menu}
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpen(!isMenuOpen)}
          >
            Menu{!isMenuOpen && countBadge}
          </Button>
        </span>
      </div>
      <nav aria-label="Sections">
        {NAVIGATION_LINKS.map(([to, name, Icon]) => (
          <NavLink key={to} to={to} onClick={() => setMenuOpen(false)}>
            <Icon />
            <span className="grow">{name}</span>
            {to === '/inbox' && countBadge}
          </NavLink>
        ))}
      </nav>
      <div className="account">
        <span className="grow small truncate">
          <span className="muted">Signed in as</span> {session.key.name}
        </span>
        <Button
          variant="ghost"
          icon={SunMoon}
          aria-label="Switch between light and dark"
          onClick={toggleTheme}
        />
        <ActionButton variant="ghost" icon={LogOut} onClick={signOutAndReload}>
          <span className="visually-hidden">Sign out</span>
        </ActionButton>
      </div>
    </header>
  );
}

export function Shell(): ReactNode {
  return (
    <QueryBoundary query={useSessionState()}>
      {({ session, stand_in }) => (
        <div className="app" data-sandbox={stand_in.carrier}>
          {session && (
            <a className="skip-link button secondary" href="#content">
              Skip to the content
            </a>
          )}
          {stand_in.carrier && <SandboxBanner {...stand_in} />}
          {session ? (
            <div className="app-layout">
              <Sidebar session={session} />
              <main id="content" tabIndex={-1}>
                <Outlet />
              </main>
              <ScrollRestoration />
            </div>
          ) : (
            <SignInPage />
          )}
        </div>
      )}
    </QueryBoundary>
  );
}
