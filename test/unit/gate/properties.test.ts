import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatSpokenSlot } from '../../../domain/common/time-format.js';
import {
  canAskAgain,
  mayHaveAgreed,
  readReply,
  settledValue,
  soundsUrgent,
  Verdict,
  verifyCall,
  type Turn,
} from '../../../domain/gate/index.js';
import {
  buildCall,
  buildInput,
  buildSlot,
  DINNER,
  parseTurns,
  READ_BACK,
  verifyScript,
  type CallSetup,
} from './calls.js';
import { AGREEING, NOT_AGREEING, UNDOING_AFTERWARDS } from './replies.js';
import { AGREED, NOT_AGREED } from './situations.js';

const RUNS = { seed: 20270108, numRuns: 300 };
const SITUATIONS = [...AGREED, ...NOT_AGREED];
const CONTEXT = { started_at: DINNER.started, timezone: DINNER.zone, service_type: 'booking' };

const createTurnArbitrary = (speaker: Turn['speaker'], texts: string[]) =>
  fc.constantFrom(...texts).map((text): Turn => ({ speaker, text }));
const anyTurn = fc.oneof(
  fc.constantFrom(...SITUATIONS.flatMap(([, , , script]) => parseTurns(script))),
  fc.constantFrom(...parseTurns(READ_BACK)),
  createTurnArbitrary('user', AGREEING),
  createTurnArbitrary('user', [...NOT_AGREEING, ...UNDOING_AFTERWARDS]),
);
const randomTurns = fc.array(anyTurn, { maxLength: 6 });
/** Random calls seldom agree on anything, so half of these end in a read-back and a yes. */
const anyCall = fc.oneof(
  randomTurns,
  fc
    .tuple(randomTurns, createTurnArbitrary('user', AGREEING))
    .map(([turns, yes]) => [...turns, ...parseTurns(`U: Go on. / ${READ_BACK}`), yes]),
);

const verifyTurns = (turns: Turn[], setup = DINNER): Verdict =>
  verifyCall(buildCall(turns, setup), buildInput(setup));
const buildReadBack = (setup: CallSetup): string =>
  `B: Just to confirm: a table for four on ${formatSpokenSlot(buildSlot(setup))}. Is that right?`;

describe('the gate, on generated calls', () => {
  it('never allows two different values', () => {
    const values = ['2027-01-08', '2027-01-09', '2027-01-15'].flatMap((date) =>
      ['07:00', '19:00', '20:00', '19:00-21:00'].map((time) => `${date} ${time}`),
    );
    let allowCount = 0;
    fc.assert(
      fc.property(anyCall, (turns) => {
        const allowed = values.filter(
          (writes) => verifyTurns(turns, { ...DINNER, writes }).decision === 'ALLOW',
        );
        allowCount += allowed.length;
        expect(allowed.length).toBeLessThanOrEqual(1);
      }),
      RUNS,
    );
    expect(allowCount).toBeGreaterThan(RUNS.numRuns / 5);
  });

  it('gives the same verdict wherever the turns are split', () => {
    const splitTurn = ({ speaker, text, interrupted }: Turn, cuts: Iterator<boolean>): Turn[] => {
      const pieces: Turn[] = [];
      for (const word of text.split(' ')) {
        const last = pieces.at(-1);
        if (last && !cuts.next().value) last.text += ` ${word}`;
        else pieces.push({ speaker, text: word });
      }
      return pieces.map((piece, index) =>
        index === pieces.length - 1 ? { ...piece, interrupted } : piece,
      );
    };
    const summarizeVerdict = ({ checks, ...rest }: Verdict) => ({
      ...rest,
      checks: checks.map((check) => check.outcome),
    });
    fc.assert(
      fc.property(anyCall, fc.infiniteStream(fc.boolean()), (turns, cuts) => {
        expect(
          summarizeVerdict(verifyTurns(turns.flatMap((turn) => splitTurn(turn, cuts)))),
        ).toEqual(summarizeVerdict(verifyTurns(turns)));
      }),
      RUNS,
    );
  });

  it('returns BLOCK for arbitrary input, and never throws', () => {
    fc.assert(
      fc.property(fc.anything(), fc.anything(), (call, input) => {
        for (const verdict of [
          verifyCall(call, input),
          verifyCall(call, buildInput()),
          verifyCall(buildCall([]), input),
        ]) {
          expect(Verdict.parse(verdict).decision).toBe('BLOCK');
        }
      }),
      RUNS,
    );
  });

  it('reads any words without an error', () => {
    const words = SITUATIONS.flatMap(([, , , script]) => script.split(/\s+/));
    const word = fc.oneof(
      fc.constantFrom(...words),
      fc.nat(3000).map(String),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const text = fc.array(word, { maxLength: 20 }).map((some) => some.join(' '));
    const turns = fc.array(
      fc.record({ speaker: fc.constantFrom('bot', 'user', 'unknown'), text }),
      { maxLength: 5 },
    );
    fc.assert(
      fc.property(turns, text, (some, reply) => {
        expect(Verdict.parse(verifyTurns(some)).reason_code).not.toBe('malformed_input');
        expect(() => [
          settledValue(some, CONTEXT),
          mayHaveAgreed(some, CONTEXT),
          readReply(reply),
          soundsUrgent(reply),
        ]).not.toThrow();
      }),
      RUNS,
    );
  });

  it('allows our own read-back of any slot, and settles on it', () => {
    const day = fc
      .integer({ min: 5, max: 55 })
      .map((date) => new Date(Date.UTC(2027, 0, date)).toISOString().slice(0, 10));
    const formatTime = (minutes: number): string =>
      new Date(minutes * 60_000).toISOString().slice(11, 16);
    const zone = fc.constantFrom(
      'America/St_Johns',
      'Europe/Berlin',
      'Asia/Kathmandu',
      'Pacific/Honolulu',
    );
    fc.assert(
      fc.property(
        day,
        fc.nat(1199),
        fc.option(fc.integer({ min: 1, max: 240 })),
        zone,
        (date, start, length, zone) => {
          const setup = {
            ...DINNER,
            zone,
            writes: `${date} ${formatTime(start)}${length ? `-${formatTime(start + length)}` : ''}`,
          };
          const script = `${buildReadBack(setup)} / U: Yes.`;
          expect(verifyScript(script, setup).reason_code).toBe('allow_clean');
          expect(settledValue(parseTurns(script), { ...CONTEXT, timezone: zone })).toEqual(
            buildSlot(setup),
          );
        },
      ),
      RUNS,
    );
  });

  it('allows after one more read-back whenever the verdict is recoverable', () => {
    fc.assert(
      fc.property(randomTurns, createTurnArbitrary('user', NOT_AGREEING), (turns, reply) => {
        const before = [...turns, ...parseTurns(READ_BACK), reply];
        fc.pre(canAskAgain(verifyTurns(before)));
        expect(verifyTurns([...before, ...parseTurns(`${READ_BACK} / U: Yes.`)]).reason_code).toBe(
          'allow_clean',
        );
      }),
      RUNS,
    );
  });

  it.each(
    NOT_AGREED.filter(
      ([, setup, , script]) => script.match(/U:[^/]*$/) && canAskAgain(verifyScript(script, setup)),
    ),
  )('allows after one more read-back following %s', (_name, setup, _code, script) => {
    expect(verifyScript(`${script} / ${buildReadBack(setup)} / U: Yes.`, setup).reason_code).toBe(
      'allow_clean',
    );
  });
});
