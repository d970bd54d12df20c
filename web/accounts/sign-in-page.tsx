import { useEffect, type ReactNode } from 'react';
import { replace, useLocation, useSearchParams } from 'react-router';
import { getSession, signIn } from '../../api/contract/console.js';
import { callApi } from '../lib/api.js';
import logo from '../logo.svg';
import { Field, Form, getFormText } from '../ui/forms.js';
import { Notice } from '../ui/primitives.js';

/** Stores the path that required sign-in, so that `redeemSignInLink` can redirect back to it. */
const DESTINATION_STORAGE_KEY = 'ringfence-destination';

export async function redeemSignInLink(): Promise<Response> {
  const secret = location.hash.slice(1);
  const destination = sessionStorage.getItem(DESTINATION_STORAGE_KEY) ?? '/';
  if (!secret || (await callApi(getSession)).session) return replace(destination);
  return callApi(signIn, { body: { secret } }).then(
    () => replace(destination),
    () => replace(`${destination}?link=spent`),
  );
}

/**
 * Rendered in place of the requested route without changing the URL, so that route appears after
 * sign-in.
 */
export function SignInPage(): ReactNode {
  const { pathname } = useLocation();
  const [searchParams] = useSearchParams();
  useEffect(() => sessionStorage.setItem(DESTINATION_STORAGE_KEY, pathname), [pathname]);
  return (
    <main className="sign-in">
      <title>Sign in · Ringfence</title>
      <div className="card">
        <div className="body stack">
          <img src={logo} alt="" width={40} height={40} />
          <div className="stack tight">
            <h1>Sign in to Ringfence</h1>
            <p className="muted">
              Open the link that Ringfence printed when it started, or paste an API key.
            </p>
          </div>
          {searchParams.has('link') && (
            <Notice tone="warning">
              That link has been used or has expired. Paste an API key, or restart Ringfence for a
              new link.
            </Notice>
          )}
          <Form
            submitLabel="Sign in"
            onSubmit={(form) => callApi(signIn, { body: { secret: getFormText(form, 'key') } })}
          >
            <Field
              label="API key"
              hint="Your first key is in the file .ringfence/api-key, unless you set RINGFENCE_API_KEY."
            >
              <input
                name="key"
                type="password"
                autoComplete="current-password"
                placeholder="rf_…"
                required
                autoFocus
              />
            </Field>
          </Form>
        </div>
      </div>
    </main>
  );
}
