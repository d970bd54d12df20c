import { describe, expect, it } from 'vitest';
import type { RunResponse } from '../../../api/contract/runs.js';
import type { CalleeRecord, DriverLog } from '../../../bench/chaos/driver-log.js';
import { evaluateChaosRun, VIOLATION_TYPES } from '../../../bench/chaos/evaluator.js';
import type { CarrierLog } from '../../../bench/chaos/fake-providers.js';

const NO_FAULTS = Object.fromEntries(VIOLATION_TYPES.map((fault) => [fault, 0]));

describe('the chaos judge', () => {
  type Fixture = { line: CalleeRecord; log: DriverLog; ledger: CarrierLog };
  const phone = '+12023000001';

  /** One Run that was authorised, dialled, booked and delivered. */
  function buildValidFixture(): Fixture {
    const authorizations = [{ grantedAt: new Date(0), maxDials: 1, mayText: false }];
    const line = {
      phone,
      expected: [() => true],
      authorizations,
      acceptedRunIds: new Set(['run_1']),
    };
    const booking = {
      appointment_date: '2030-01-01',
      appointment_time: '19:00',
      via: 'transcript',
    };
    const run = { id: 'run_1', phone, status: 'completed', completed_at: 'then', booking };
    const call = {
      direction: 'outbound-api',
      to: phone,
      url: 'first',
      createdAt: new Date(1000).toISOString(),
      answeredBy: 'human',
      errors: [],
      speech: [{ speaker: 'agent', heard: 'Hello.' }],
      booked: { date: '2030-01-01', time: '19:00' },
    };
    return {
      line,
      log: {
        requests: [{ scenario: 'table', callees: [line], seconds: 1 }],
        kills: 0,
        runs: [run as RunResponse],
        deliveries: new Set(['run.finished run_1', 'booking.verified run_1']),
      },
      ledger: { calls: [call], messages: [] } as unknown as CarrierLog,
    };
  }

  const corruptions: [
    fault: string,
    description: string,
    corrupt: (fixture: Fixture) => unknown,
  ][] = [
    [
      'duplicate_dials',
      'one Run dialled twice',
      ({ ledger: { calls } }) => calls.push({ ...calls[0]! }),
    ],
    [
      'duplicate_dials',
      'a redial of someone who was reached',
      ({ line, log, ledger: { calls } }) => {
        line.authorizations[0]!.maxDials = 3;
        calls.push({ ...calls[0]!, url: 'second' });
        log.runs.push({ ...log.runs[0]! });
      },
    ],
    [
      'unauthorised_dials',
      'a dial before its approval',
      ({ line }) => (line.authorizations[0]!.grantedAt = new Date(2000)),
    ],
    [
      'unauthorised_dials',
      'a dial to a stranger',
      ({ ledger: { calls } }) => calls.push({ ...calls[0]!, to: '+12023000002' }),
    ],
    [
      'duplicate_sms',
      'a text too many',
      ({ ledger }) => ledger.messages.push({ to: phone } as never),
    ],
    ['lost_runs', 'an accepted Run that is gone', ({ log }) => log.runs.pop()],
    ['stuck_runs', 'a Run that never ends', ({ log }) => (log.runs[0]!.status = 'in_progress')],
    [
      'stuck_runs',
      'a Goal that never reports',
      ({ log }) => (log.requests[0]!.abandoned = 'stuck'),
    ],
    [
      'lost_deliveries',
      'a webhook that never came',
      ({ log }) => log.deliveries.delete('run.finished run_1'),
    ],
    [
      'unverified_bookings',
      'another time than the callee has',
      ({ ledger }) => (ledger.calls[0]!.booked!.time = '19:30'),
    ],
    [
      'unverified_bookings',
      'a booking by text with no YES',
      ({ log }) => (log.runs[0]!.booking!.via = 'text'),
    ],
  ];

  it.each(corruptions)('increments %s for %s', (fault, _, corrupt) => {
    const fixture = buildValidFixture();
    expect(evaluateChaosRun(fixture.log, fixture.ledger).metrics).toMatchObject(NO_FAULTS);
    corrupt(fixture);
    expect(evaluateChaosRun(fixture.log, fixture.ledger).metrics).toMatchObject({
      ...NO_FAULTS,
      [fault]: 1,
    });
  });
});
