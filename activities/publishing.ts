import { offerVersion, setIdlePhase } from '../services/publishing/publish-version.js';
import { processTestCalls } from '../services/publishing/test-calls.js';
import { writeTemplate } from '../services/publishing/write-template.js';
import { defineGoalStep } from './goal-step.js';

export const publishingActivities = {
  writeTemplate: defineGoalStep(writeTemplate),
  offerVersion: defineGoalStep(offerVersion),
  processTestCalls: defineGoalStep(async (deps, ref) => {
    await processTestCalls(deps, ref);
    await setIdlePhase(deps, ref);
  }),
};
