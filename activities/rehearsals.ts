import {
  concludeRehearsal,
  prepareRehearsals,
  rehearseScenario,
  screenScript,
} from '../services/rehearsals/rehearse-version.js';
import { repairScript } from '../services/rehearsals/repair-script.js';
import { defineGoalStep } from './goal-step.js';

export const rehearsalActivities = {
  prepareRehearsals: defineGoalStep(prepareRehearsals),
  screenScript,
  rehearseScenario,
  concludeRehearsal,
  repairScript,
};
