import { Refusal } from '../../core/refusal';

export function needsToken(what: string): Refusal {
  return new Refusal(
    'unauthenticated',
    `${what} needs a token. Log in at POST /v1/tokens, and send "Authorization: Bearer TOKEN".`,
  );
}

export function badToken(): Refusal {
  return new Refusal(
    'unauthenticated',
    'The token is unknown, has expired or was ended. Log in again, and send "Authorization: Bearer TOKEN".',
  );
}

export function suspended(): Refusal {
  return new Refusal('suspended', 'This account is suspended. Ask whoever runs this server.');
}
