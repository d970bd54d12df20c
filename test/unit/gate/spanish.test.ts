import { describe, expect, it } from 'vitest';
import {
  mayHaveAgreed,
  readReply,
  settledValue,
  soundsUrgent,
} from '../../../domain/gate/index.js';
import { buildSlot, DINNER, parseTurns, verifyScript } from './calls.js';

const buildReadBack = (time: string) =>
  `B: Para confirmar: una mesa para cuatro, el viernes, 8 de enero, ${time}. ¿Es correcto?`;
const READ_BACK = buildReadBack('hora: 19:00');

describe('a call in Spanish', () => {
  it.each([
    ['hora: 19:00', '19:00'],
    ['hora: 7:30', '07:30'],
    ['hora: 12:15', '12:15'],
    ['hora: 7:30 p.\u00a0m.', '19:30'],
    ['de 9:00 a 11:00', '09:00-11:00'],
    ['de 11:00 a.m. a 1:00 p.m.', '11:00-13:00'],
    ['a las ocho menos cuarto de la noche', '19:45'],
    ['a la una y media de la tarde', '13:30'],
  ])('reads "%s" as %s', (spoken, time) => {
    const setup = { ...DINNER, writes: `2027-01-08 ${time}` };
    expect(
      verifyScript(`${buildReadBack(spoken)} / U: Sí, correcto.`, setup, { language: 'es-ES' })
        .reason_code,
    ).toBe('allow_clean');
  });

  it.each([
    ['Así es, ya quedó agendado.', 'ALLOW'],
    ['Eso es, el viernes ocho a las siete.', 'ALLOW'],
    ['si claro', 'ALLOW'],
    ['Sí, a las siete y media.', 'BLOCK'],
    ['Correcto, el nueve.', 'BLOCK'],
    ['Si hay lugar.', 'BLOCK'],
    ['Sí, a lo mejor.', 'BLOCK'],
    ['No es correcto.', 'BLOCK'],
    ['es correcto', 'BLOCK'],
  ])('%s is %s', (reply, expected) => {
    expect(verifyScript(`${READ_BACK} / U: ${reply}`).decision).toBe(expected);
  });

  it('settles on the value, and detects a refusal', () => {
    const context = { started_at: DINNER.started, timezone: DINNER.zone, service_type: 'booking' };
    expect(settledValue(parseTurns(`${READ_BACK} / U: Sí.`), context)).toEqual(buildSlot(DINNER));
    expect(mayHaveAgreed(parseTurns(`${READ_BACK} / U: Ya veremos.`), context)).toBe(true);
    expect(mayHaveAgreed(parseTurns(`${READ_BACK} / U: No, está lleno.`), context)).toBe(false);
  });
});

it('reads Spanish text replies', () => {
  expect(['Sí', 'si gracias', 'No puedo', 'Sí, pero mañana'].map(readReply)).toEqual([
    'yes',
    'yes',
    'no',
    'unclear',
  ]);
});

it('detects an emergency in Spanish', () => {
  expect(['Mi papá no puede respirar', 'No tengo dolor de pecho'].map(soundsUrgent)).toEqual([
    true,
    false,
  ]);
});
