import type { ReactNode } from 'react';
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { CallMetrics, Overview } from '../../api/contract/console.js';
import { formatLocalDate } from '../lib/format.js';
import { Card } from '../ui/primitives.js';

export interface ChartSeries {
  name: string;
  color: string;
  getValue(this: void, day: CallMetrics): number | null;
}

interface ChartProps {
  title: string;
  hint: string;
  days: Overview['days'];
  series: ChartSeries[];
  formatValue(this: void, value: number): string;
  isLineChart?: boolean;
  allowDecimals?: boolean;
}

const AXIS_PROPS = { axisLine: false, tickLine: false, tick: { fill: 'var(--muted)' } };
const TOOLTIP_STYLE = {
  background: 'var(--surface)',
  border: '1px solid var(--border)',
  borderRadius: 10,
  boxShadow: 'var(--shadow-high)',
};

export function DailyChart({
  title,
  hint,
  days,
  series,
  formatValue,
  isLineChart,
  allowDecimals,
}: ChartProps): ReactNode {
  return (
    <Card title={title} hint={hint}>
      <div className="chart">
        <ResponsiveContainer>
          <ComposedChart
            data={days}
            aria-label={`${title} by day. Use the arrow keys to read each day.`}
            margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
          >
            <CartesianGrid vertical={false} stroke="var(--border)" />
            <XAxis
              {...AXIS_PROPS}
              dataKey="day"
              padding={isLineChart ? { left: 24, right: 24 } : undefined}
              minTickGap={16}
              tickFormatter={(day: string) => formatLocalDate(day)}
            />
            <YAxis
              {...AXIS_PROPS}
              width={54}
              allowDecimals={!!allowDecimals}
              tickFormatter={(value: number) => formatValue(value).replace(' ', '\u00a0')}
            />
            <Tooltip
              cursor={{ stroke: 'var(--border-strong)' }}
              contentStyle={TOOLTIP_STYLE}
              itemStyle={{ color: 'var(--text)', padding: 0 }}
              labelFormatter={(day) => formatLocalDate(day as string, 'long')}
              formatter={(value) => formatValue(Number(value))}
            />
            {series.map(({ name, color, getValue }) =>
              isLineChart ? (
                <Line
                  key={name}
                  name={name}
                  dataKey={getValue}
                  type="monotone"
                  stroke={color}
                  strokeWidth={2}
                  dot={{ r: days.length > 30 ? 1.5 : 3, fill: color }}
                  isAnimationActive={false}
                />
              ) : (
                <Bar
                  key={name}
                  name={name}
                  dataKey={getValue}
                  stackId="day"
                  fill={color}
                  stroke="var(--surface)"
                  radius={3}
                  maxBarSize={34}
                  isAnimationActive={false}
                />
              ),
            )}
          </ComposedChart>
        </ResponsiveContainer>
      </div>
      <ul className="row legend small muted">
        {series.map(({ name, color }) => (
          <li key={name}>
            <i style={{ background: color }} />
            {name}
          </li>
        ))}
      </ul>
    </Card>
  );
}
