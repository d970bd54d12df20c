const FAILURE_MESSAGES: Record<string, string> = {
  model_unavailable: 'Claude could not be reached, after several tries.',
  model_rejected:
    'Claude rejected the request. `ringfence doctor` checks the key and the model names.',
  model_refused: 'Claude declined this request. Putting it another way may help.',
  model_output_invalid: "Claude's answers kept failing my checks. Saying it more simply may help.",
  spend_cap:
    "Today's spend cap is reached. Raise RINGFENCE_DAILY_SPEND_USD, or wait until midnight UTC.",
};

/** The owner's explanation for the failure code of an activity. */
export const describeFailureCode = (code: string): string =>
  FAILURE_MESSAGES[code] ?? "Something failed on my side; the server's log has the cause.";
