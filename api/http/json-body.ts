import { promisify } from 'node:util';
import express, { type RequestHandler } from 'express';
import { ValidationError } from '../../domain/common/errors.js';

const MAX_BODY_BYTES = 2 ** 20;
const MAX_DEPTH = 32;
/** PostgreSQL rejects NUL characters and unpaired surrogates. */
const UNSTORABLE_CHARACTER = /[\0\p{Surrogate}]/u;

function checkJsonValue(value: unknown, depth = 0): void {
  if (typeof value === 'string' && UNSTORABLE_CHARACTER.test(value))
    throw new ValidationError('The request holds a NUL character or broken Unicode.');
  if (typeof value !== 'object' || value === null) return;
  if (depth === MAX_DEPTH)
    throw new ValidationError(`The request is nested deeper than the limit of ${MAX_DEPTH}.`);
  for (const [name, part] of Object.entries(value)) {
    checkJsonValue(name);
    checkJsonValue(part, depth + 1);
  }
}

/** Ignores Content-Type, which `curl -d` sets to a form. `limit` applies after decompression. */
export function createJsonParser(limit = MAX_BODY_BYTES): RequestHandler {
  const read = promisify(express.json({ limit, type: () => true }));
  return (request, response, next) => {
    read(request, response)
      .then(() => checkJsonValue(request.body))
      .then(() => next(), next);
  };
}

export const parseJsonBody = createJsonParser();
