import { describe, expect, it } from 'vitest';
import { READ_BACK, verifyScript } from './calls.js';
import { ALLOWED_EXCHANGES, BLOCKED_EXCHANGES } from './exchanges.js';
import {
  AGREEING,
  BEYOND_THE_GRAMMAR,
  HARMLESS_AFTERWARDS,
  NOT_AGREEING,
  UNDOING_AFTERWARDS,
} from './replies.js';
import { AGREED, NOT_AGREED } from './situations.js';

describe('a reply to a full read-back', () => {
  it.each(AGREEING)('confirms: %s', (reply) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply} / B: Thank you.`).reason_code).toBe(
      'allow_clean',
    );
  });

  it.each(NOT_AGREEING)('confirms nothing: %s', (reply) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply} / B: Great, see you then.`).decision).toBe(
      'BLOCK',
    );
  });

  it.each(BEYOND_THE_GRAMMAR)('fails closed: %s', (reply) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply}`).decision).toBe('BLOCK');
  });
});

describe('what the callee says after a yes', () => {
  const agreed = `${READ_BACK} / U: Yes. / B: Thank you.`;

  it.each(HARMLESS_AFTERWARDS)('keeps the confirmation: %s', (remark) => {
    expect(verifyScript(`${agreed} / U: ${remark}`).reason_code).toBe('allow_clean');
  });

  it.each(UNDOING_AFTERWARDS)('cancels the confirmation: %s', (remark) => {
    expect(verifyScript(`${agreed} / U: ${remark}`).decision).toBe('BLOCK');
  });
});

describe('whole calls', () => {
  it.each(ALLOWED_EXCHANGES)('allows: %s', (script) => {
    expect(verifyScript(script).reason_code).toBe('allow_clean');
  });

  it.each(BLOCKED_EXCHANGES)('blocks: %s', (script) => {
    expect(verifyScript(script).decision).toBe('BLOCK');
  });

  it.each([...AGREED, ...NOT_AGREED])('%s', (_name, setup, expected, script) => {
    expect(verifyScript(script, setup).reason_code).toBe(expected);
  });
});
