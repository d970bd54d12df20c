import type { Request } from 'express';
import { DateTime } from 'luxon';
import type { LoggedCall, LoggedMessage, OwnedNumber } from './call-log.js';
import { NumberUpdate, parseListQuery } from './rest-forms.js';

const toRfc2822 = (iso: string | null): string | null =>
  iso && DateTime.fromISO(iso, { zone: 'utc' }).toRFC2822();

export function toCallResource(call: LoggedCall): object {
  return {
    sid: call.sid,
    parent_call_sid: call.parentSid,
    status: call.status,
    to: call.to,
    from: call.from,
    direction: call.direction,
    date_created: toRfc2822(call.createdAt),
    start_time: toRfc2822(call.startedAt),
    end_time: toRfc2822(call.endedAt),
    duration: call.durationSeconds?.toString() ?? null,
    answered_by: call.answeredBy,
    queue_time: '0',
  };
}

export function toMessageResource(message: LoggedMessage): object {
  const { sid, status, to, from, body, direction, errorCode, createdAt } = message;
  return {
    sid,
    status,
    to,
    from,
    body,
    direction,
    error_code: errorCode,
    date_created: toRfc2822(createdAt),
  };
}

export function toNumberResource({ sid, phone, settings }: OwnedNumber): object {
  const fields = Object.keys(NumberUpdate.shape).map((name): [string, string | null] => [
    name.replace(/\B[A-Z]/g, '_$&').toLowerCase(),
    settings[name] || (name.endsWith('Method') ? 'POST' : null),
  ]);
  return {
    sid,
    phone_number: phone,
    capabilities: { voice: true, sms: true },
    ...Object.fromEntries(fields),
  };
}

/**
 * Returns one page, newest first. `PageToken` holds the `sid` of the last item returned, so new
 * items do not shift later pages.
 */
export function toResourcePage<T extends { sid: string }>(
  request: Request,
  key: string,
  itemsOldestFirst: T[],
  toResource: (item: T) => object,
): object {
  const { Page, PageSize, PageToken } = parseListQuery(request.query);
  const endIndex = PageToken
    ? itemsOldestFirst.findIndex(({ sid }) => `PA${sid}` === PageToken)
    : itemsOldestFirst.length;
  const startIndex = Math.max(0, endIndex - PageSize);
  const items = itemsOldestFirst.slice(startIndex, Math.max(0, endIndex));
  const nextPageUrl = new URL(request.originalUrl, 'http://localhost');
  nextPageUrl.searchParams.set('Page', String(Page + 1));
  nextPageUrl.searchParams.set('PageToken', `PA${items[0]?.sid}`);
  return {
    [key]: items.reverse().map(toResource),
    page: Page,
    page_size: PageSize,
    uri: request.originalUrl,
    next_page_uri: startIndex > 0 ? nextPageUrl.pathname + nextPageUrl.search : null,
  };
}
