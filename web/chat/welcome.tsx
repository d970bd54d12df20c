import { Headset, Repeat, Scale, UtensilsCrossed, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSessionState } from '../lib/api.js';
import logo from '../logo.svg';

interface Suggestion {
  icon: LucideIcon;
  title: string;
  description: string;
  text: string;
}

/**
 * The phone numbers belong to simulated callees. Outside the sandbox they are omitted, and the
 * owner is asked for numbers.
 */
function buildSuggestions(isSandbox: boolean): Suggestion[] {
  const includeIfSandbox = (text: string): string => (isSandbox ? text : '');
  return [
    {
      icon: UtensilsCrossed,
      title: 'Book a table',
      description: 'One call, with the booking verified.',
      text: `Book a table for four at Luigi's${includeIfSandbox(' (202-555-0101)')} tomorrow at 7 pm${includeIfSandbox(', under Dana Reyes')}`,
    },
    {
      icon: Scale,
      title: 'Compare quotes',
      description: 'Ring three plumbers, and book the best.',
      text: `Ring three plumbers, ask the price and the earliest visit, and book the cheapest who can come within 5 days.${includeIfSandbox(' Ace Plumbing 202-555-0120, Bolt Drains 202-555-0121, Cheap Pipes 202-555-0122. My name is Dana Reyes.')}`,
    },
    {
      icon: Repeat,
      title: 'Confirm deliveries',
      description: 'One script, for a whole list of customers.',
      text: `Make a reusable Goal that calls a customer to confirm the delivery window for their order, or collects a preferred alternative${includeIfSandbox(', on behalf of Harbor Goods')}.`,
    },
    {
      icon: Headset,
      title: 'Set up a hotline',
      description: 'Answer callers from your own documents.',
      text: `Set up a support line${includeIfSandbox(' for Harbor Goods')} that answers shipping and refund questions, and hands over to a person${includeIfSandbox(' on 202-555-0130')} when unsure or when a refund needs approval.`,
    },
  ];
}

export function Welcome({
  onSuggestion,
  children,
}: {
  onSuggestion(this: void, text: string): void;
  children: ReactNode;
}): ReactNode {
  const isSandbox = useSessionState().data?.stand_in.carrier ?? false;
  return (
    <div className="welcome stack">
      <div className="stack">
        <img src={logo} alt="" width={44} height={44} />
        <h2>What needs a phone call?</h2>
        <p className="muted">
          Say it in your own words. Ringfence plans the call, rehearses it, and asks you before
          anything rings.
        </p>
      </div>
      {children}
      <div className="suggestions">
        {buildSuggestions(isSandbox).map(({ icon: Icon, title, description, text }) => (
          <button key={title} type="button" className="card" onClick={() => onSuggestion(text)}>
            <span className="icon-tile">
              <Icon />
            </span>
            <span>
              <strong>{title}</strong>
              <span className="muted small">{description}</span>
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
