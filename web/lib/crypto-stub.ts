/**
 * Build-time alias for `node:crypto`, which the contract's schema modules import for server-side
 * use.
 */
export function createHash(): never {
  throw new Error('createHash from node:crypto is not available in the browser bundle.');
}
