import type { LocalMoment } from './calendar.js';
import { HALF_DAY, toHalfDay, type Clock, type TimeMention } from './clock-times.js';
import { isDayMatch, readDay, type DayReading } from './days.js';
import { isIdle, type Mention } from './mentions.js';
import type { Token } from './tokens.js';
import { SETTINGS, type Half } from './vocabulary/time.js';

/** Minutes since local midnight. */
export interface TimeReading {
  start: number;
  end: number | null;
  /** False when the half of the day, or the day that midnight belongs to, is a guess. */
  isUnambiguous: boolean;
}

export interface SlotValue {
  day: number;
  start: number;
  end: number | null;
}

/** An offer of "eight" answers a request for 7 PM in the same half of the day. */
const NEARBY_MINUTES = 150;
const EARLIEST_ARRIVAL_MINUTES = 60;

/** The date and time under discussion, updated by each mention. */
export class CandidateSlots {
  day: DayReading | null = null;
  time: TimeReading | null = null;
  /** The mentions that the callee last ruled out. Cleared by the callee's next proposal. */
  ruledOut: Mention[] = [];
  private half: Half | null = null;
  private readonly settings = new Set<string>();

  constructor(readonly now: LocalMoment) {}

  recordSettings(tokens: Token[]): void {
    for (const { word } of tokens) {
      const setting = SETTINGS.get(word);
      if (setting) this.settings.add(setting);
    }
  }

  applyMention({ dates, time, half }: Pick<Mention, 'dates' | 'time' | 'half'>): void {
    this.day = readDay(dates, this.now, this.day) ?? this.day;
    if (time) this.time = this.readTime(time, half);
    this.half = half ?? this.half;
  }

  /** Returns the likeliest reading of `day` and `time`, or null if either is missing. */
  getLikeliestValue(): SlotValue | null {
    const [day] = this.day?.days ?? [];
    return day === undefined || !this.time
      ? null
      : { day, start: this.time.start, end: this.time.end };
  }

  private readTime({ start, end, midnight }: TimeMention, half: Half | null): TimeReading {
    const length = end ? (end.minutes - start.minutes + 2 * HALF_DAY) % HALF_DAY : 0;
    const [minutes, isUnambiguous] = start.fixed
      ? [start.minutes, !midnight]
      : this.resolveHalfDay(start, half);
    const clash = half !== null && start.fixed && toHalfDay(minutes, half) !== minutes;
    // "Friday night at one" is on Saturday to some.
    const isAfterMidnight = half === 'night' && minutes < HALF_DAY;
    return {
      start: minutes,
      end: end && (end.fixed ? end.minutes : (minutes + length) % (2 * HALF_DAY)),
      isUnambiguous: isUnambiguous && !clash && !isAfterMidnight,
    };
  }

  private resolveHalfDay(
    { minutes }: Clock,
    half: Half | null,
  ): [minutes: number, isUnambiguous: boolean] {
    if (half) return [toHalfDay(minutes, half), true];
    const [am, pm, hour] = [minutes, minutes + HALF_DAY, Math.floor(minutes / 60)];
    const earlier = this.time;
    const near =
      earlier && [am, pm].find((item) => Math.abs(item - earlier.start) <= NEARBY_MINUTES);
    if (earlier?.isUnambiguous && near != null) return [near, true];
    if (this.half === 'am' && hour >= 5) return [am, true];
    if (this.half && this.half !== 'am' && hour < 10) return [pm, true];

    const isAnyHourPlausible = this.settings.has('travel');
    if (hour < 6) return [pm, !isAnyHourPlausible];
    if (this.settings.has('breakfast')) return [am, true];
    if (this.settings.has('dining')) return hour < 11 ? [pm, hour < 10] : [am, false];
    return hour < 8 ? [pm, false] : [am, hour > 8 && !isAnyHourPlausible];
  }

  /** Whether a remark leaves the value as it is: an echo of it, or "we close at ten". */
  isConsistent(mention: Mention, value: SlotValue): boolean {
    const { dates, time, half, role } = mention;
    const sameDay =
      isIdle(mention) || dates.every((piece) => isDayMatch(piece, value.day, this.now));
    const sameHalf = half === null || toHalfDay(value.start, half) === value.start;
    if (role === 'dismissed') {
      const namesIt = sameDay && (time ? isSameClockTime(time.start, value.start) : sameHalf);
      return !namesIt || isIdle(mention);
    }
    if (!time) return role !== 'bound' && sameDay && sameHalf;
    if (role === 'bound')
      return (
        value.end !== null &&
        (isSameClockTime(time.start, value.start) || isSameClockTime(time.start, value.end))
      );
    const ahead =
      (value.start - time.start.minutes + 2 * HALF_DAY) %
      (time.start.fixed ? 2 * HALF_DAY : HALF_DAY);
    if (role === 'arrival') return sameDay && ahead <= EARLIEST_ARRIVAL_MINUTES;
    if (role === 'ending')
      return (
        sameDay &&
        (time.start.fixed ? time.start.minutes : time.start.minutes + HALF_DAY) > value.start
      );
    const sameEnd = !time.end || (value.end !== null && isSameClockTime(time.end, value.end));
    return sameDay && sameHalf && sameEnd && isSameClockTime(time.start, value.start);
  }
}

const isSameClockTime = (clock: Clock, minutes: number): boolean =>
  clock.minutes === (clock.fixed ? minutes : minutes % HALF_DAY);
