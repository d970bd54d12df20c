import express, { type RequestHandler } from 'express';
import { AppError } from '../../domain/common/errors.js';
import type { ApiDeps } from '../deps.js';

export const createForgedRequestError = (): AppError =>
  new AppError('forbidden', 'This request is not from the carrier, or not about this call.');

/** Checks the signature against `publicUrl`, because a proxy may have rewritten the request's URL. */
export function createSignedFormParser({ twilio, publicUrl }: ApiDeps): RequestHandler[] {
  return [
    express.urlencoded({ limit: '100kb' }),
    (request, _response, next) => {
      const form = (request.body ?? {}) as Record<string, unknown>;
      const isSigned = twilio.isSigned(
        publicUrl + request.originalUrl,
        request.get('x-twilio-signature'),
        form,
      );
      next(
        isSigned && form.AccountSid === twilio.accountSid ? undefined : createForgedRequestError(),
      );
    },
  ];
}
