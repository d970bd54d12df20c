import type { Request, RequestHandler, Response } from 'express';
import { rateLimit } from 'express-rate-limit';
import { AppError } from '../../domain/common/errors.js';

export function createRateLimiter(
  requestsPerMinute: number,
  getClientKey: (request: Request, response: Response) => string,
): RequestHandler {
  return rateLimit({
    limit: requestsPerMinute,
    keyGenerator: getClientKey,
    validate: false,
    legacyHeaders: false,
    handler(_request, response, next) {
      response.set('Retry-After', '60');
      next(
        new AppError(
          'rate_limit_exceeded',
          `That is more than the limit of ${requestsPerMinute} requests a minute.`,
        ),
      );
    },
  });
}
