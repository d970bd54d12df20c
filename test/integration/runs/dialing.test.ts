import { defineAtMostOnceTests } from '../../support/suites/at-most-once.js';

// Only PostgreSQL has concurrent transactions. test/e2e/ repeats these on the embedded database.
defineAtMostOnceTests({ isEmbedded: false });
