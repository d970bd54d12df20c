import type { TaskIntent } from '../../../domain/goals/intent.js';
import type { PartialContact } from './names.js';
import type { RequestedSchedule } from './schedule.js';
import type { RequestSubject } from './subject.js';

/** The details accumulated from the owner's messages. */
export interface ParsedRequest extends RequestedSchedule {
  subject?: RequestSubject;
  partySize?: number;
  ownerName?: string;
  callees: PartialContact[];
  redial?: TaskIntent['redial'];
  mayText: boolean;
  /** Additional details, keyed by a label such as "Request" or "Callback number". */
  details: Record<string, string>;
  /** HH:MM. An hour without AM or PM resolves to the value closest to this time. */
  referenceTime?: string;
  /** A number that may be either a party size or an hour. */
  ambiguousNumber?: number;
  hasInvalidPhone?: boolean;
}

export const EMPTY_REQUEST: ParsedRequest = {
  callees: [],
  days: [],
  hours: [],
  mayText: true,
  details: {},
};
