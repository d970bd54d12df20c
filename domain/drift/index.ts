export { analyzeDrift } from './analyze.js';
export { DriftCard, hasDrifted, OffTopicSpan } from './card.js';
export { craftGoal } from './craft.js';
