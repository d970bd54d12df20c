export { FactClaim, FactType } from './claim.js';
export { FactReason, FactStatus, type FactVerdict } from './fact-status.js';
export { formatFactForReadBack } from './read-back.js';
export { FactsInput, verifyFacts, type FactsResult } from './verify-facts.js';
