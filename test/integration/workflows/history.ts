import { defaultPayloadConverter, type Payload } from '@temporalio/common';
import type { temporal } from '@temporalio/proto';

type HistoryEvent = temporal.api.history.v1.IHistoryEvent;

const decodePayload = <Value>(payload?: Payload | null) =>
  payload ? defaultPayloadConverter.fromPayload<Value>(payload) : undefined;

const getSummary = (event: HistoryEvent) => decodePayload<string>(event.userMetadata?.summary);

export function listTimers(events: HistoryEvent[]) {
  return events.flatMap((event) => {
    const timeout = event.timerStartedEventAttributes?.startToFireTimeout;
    if (!timeout) return [];
    const timeoutMs = Number(timeout.seconds ?? 0) * 1000 + (timeout.nanos ?? 0) / 1e6;
    return { summary: getSummary(event), timeoutMs };
  });
}

/** One string for each activity, local activity, timer and signal: the Temporal UI's timeline. */
export function listTimelineRows(events: HistoryEvent[]) {
  return events.flatMap((event) => {
    const activity = event.activityTaskScheduledEventAttributes;
    if (activity) return `activity ${activity.activityType?.name}: ${getSummary(event)}`;
    const marker = decodePayload<{ activity_type: string }>(
      event.markerRecordedEventAttributes?.details?.data?.payloads?.[0],
    );
    if (marker) return `local ${marker.activity_type}`;
    if (event.timerStartedEventAttributes) return `timer: ${getSummary(event)}`;
    const signal = event.workflowExecutionSignaledEventAttributes;
    return signal ? `signal ${signal.signalName}` : [];
  });
}
