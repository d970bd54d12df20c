// One entry file, so that all suites share one worker. Select a suite with `-t 'run workflow'`.
import { afterAll, beforeAll } from 'vitest';
import { startWorker, stopWorker } from './harness.js';
import './goal.suite.js';
import './run.suite.js';
import './campaign.suite.js';
import './hotline.suite.js';
import './delivery.suite.js';

beforeAll(startWorker);
afterAll(stopWorker);
