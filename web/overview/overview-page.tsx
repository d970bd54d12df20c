import { ChartColumn } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { getOverview, type CallMetrics, type Overview } from '../../api/contract/console.js';
import { useApiQuery } from '../lib/api.js';
import {
  BROWSER_TIME_ZONE,
  formatCount,
  formatLatency,
  formatPlural,
  formatUsd,
} from '../lib/format.js';
import { Page } from '../ui/page.js';
import { Card, StatCard } from '../ui/primitives.js';
import { EmptyState, QueryBoundary } from '../ui/states.js';
import { DailyChart, type ChartSeries } from './chart.js';

const countUnreached = ({ outcomes }: CallMetrics): number =>
  outcomes.no_answer + outcomes.wrong_person;

const CALL_SERIES: ChartSeries[] = [
  {
    name: 'Answered',
    color: 'var(--chart-primary)',
    getValue: ({ outcomes }) => outcomes.answered,
  },
  { name: 'Not reached', color: 'var(--chart-neutral)', getValue: countUnreached },
  {
    name: 'Failed or canceled',
    color: 'var(--chart-error)',
    getValue: (day) => day.calls - day.outcomes.answered - countUnreached(day),
  },
];
const BOOKING_SERIES: ChartSeries[] = [
  { name: 'Verified', color: 'var(--chart-primary)', getValue: ({ verified }) => verified },
  {
    name: 'Wrong bookings prevented',
    color: 'var(--chart-warning)',
    getValue: ({ prevented }) => prevented,
  },
];
const LATENCY_SERIES: ChartSeries[] = [
  { name: 'Average', color: 'var(--chart-primary)', getValue: (day) => day.mean_latency_ms },
  { name: 'Slowest', color: 'var(--chart-warning)', getValue: (day) => day.slowest_latency_ms },
];
const SPEND_SERIES: ChartSeries[] = [
  {
    name: 'Calls, planning and rehearsals',
    color: 'var(--chart-secondary)',
    getValue: (day) => day.spend_usd,
  },
];

function Dashboard({ total, days }: Overview): ReactNode {
  if (total.calls === 0 && total.spend_usd === 0)
    return (
      <Card flush>
        <EmptyState
          icon={ChartColumn}
          title="No calls in this period"
          action={
            <Link className="button primary" to="/chat/new">
              Ask for a call
            </Link>
          }
        >
          Calls, their outcomes and their cost are charted here as each one ends.
        </EmptyState>
      </Card>
    );
  const {
    calls,
    outcomes,
    seconds,
    verified,
    prevented,
    mean_latency_ms: meanLatencyMs,
    spend_usd,
  } = total;
  return (
    <>
      <div className="stats">
        <StatCard
          name="Calls"
          value={formatCount(calls)}
          hint={`${formatPlural(Math.round(seconds / 60), 'minute')} in all`}
        />
        <StatCard
          name="Answered"
          value={calls ? `${Math.round((100 * outcomes.answered) / calls)}%` : '–'}
          hint={formatPlural(outcomes.answered, 'call')}
        />
        <StatCard
          name="Wrong bookings prevented"
          value={formatCount(prevented)}
          hint={`${formatCount(verified)} verified`}
        />
        <StatCard
          name="Reply time"
          value={meanLatencyMs === null ? '–' : formatLatency(meanLatencyMs)}
          hint="On average"
        />
        <StatCard name="Spend" value={formatUsd(spend_usd)} hint="Estimated" />
      </div>
      <div className="equal-columns">
        <DailyChart
          title="Calls"
          hint="By how they ended."
          days={days}
          series={CALL_SERIES}
          formatValue={formatCount}
        />
        <DailyChart
          title="Bookings"
          hint="Prevented: claimed on the call, but not proven by its transcript."
          days={days}
          series={BOOKING_SERIES}
          formatValue={formatCount}
        />
        <DailyChart
          title="Reply time"
          hint="From the end of their words to the start of the agent’s."
          days={days}
          series={LATENCY_SERIES}
          formatValue={formatLatency}
          isLineChart
        />
        <DailyChart
          title="Spend"
          hint="Estimated from minutes and model usage."
          days={days}
          series={SPEND_SERIES}
          formatValue={formatUsd}
          allowDecimals
        />
      </div>
    </>
  );
}

export function OverviewPage(): ReactNode {
  const [days, setDays] = useState(7);
  return (
    <Page
      title="Overview"
      subtitle="How your calls have gone, day by day."
      actions={
        <select
          aria-label="Period"
          value={days}
          onChange={({ target }) => setDays(Number(target.value))}
        >
          {[7, 30, 90].map((dayCount) => (
            <option key={dayCount} value={dayCount}>
              Last {dayCount} days
            </option>
          ))}
        </select>
      }
    >
      <QueryBoundary
        query={useApiQuery(getOverview, { query: { days, timezone: BROWSER_TIME_ZONE } })}
      >
        {(overview) => <Dashboard {...overview} />}
      </QueryBoundary>
    </Page>
  );
}
