import { DAY, parseInstant } from '@bls/domain';
import { ROLES, type Grant } from '@bls/protocol';
import { z } from 'zod';
import { choice, httpUrl, valueKind } from '../settings/value-kinds.js';
import { oneOrMany, text } from './fields.js';

/** The callers that `ADMIN_TOKEN` and `SERVICE_TOKEN` stand for. */
const RESERVED_NAMES = ['admin', 'service'];

const grant = {
  role: oneOrMany(choice(ROLES)).refine((roles) => roles.length > 0, 'must name at least one role'),
  projects: oneOrMany(text).default(['*']),
};

export function grantsOf({ role: roles, projects }: { role: Grant['role'][]; projects: string[] }): Grant[] {
  return roles.map((role) => ({ role, projects }));
}

const tokenHash = valueKind('sha256: and 64 hex digits, as `bls-console token` prints it', (written) =>
  /^sha256:[0-9a-f]{64}$/i.test(written) ? written.toLowerCase() : null,
);

/** A date alone is good through the end of that day, in UTC. */
const expiry = valueKind(
  'a date with the year first, such as 2027-06-30 or 2027-06-30T18:00:00Z',
  (written) => {
    const instant = parseInstant(written);
    return instant !== null && /\D/.test(written) && !/\d:\d|\dT\d/i.test(written) ? instant + DAY : instant;
  },
);

const token = z.strictObject({
  name: text.refine((name) => !RESERVED_NAMES.includes(name), `must not be ${RESERVED_NAMES.join(' or ')}`),
  hash: tokenHash,
  ...grant,
  expires: expiry.optional(),
});

const oidc = z.strictObject({
  issuer: httpUrl,
  audience: oneOrMany(text),
  jwksUri: httpUrl.optional(),
  nameClaim: text.default('email'),
  groupsClaim: text.default('groups'),
  groups: z.array(z.strictObject({ group: text, ...grant })),
});

export type OidcConfig = z.output<typeof oidc>;

export const accessSection = {
  tokens: z
    .array(token)
    .refine(
      (tokens) =>
        new Set(tokens.map(({ hash }) => hash)).size ===
        new Set(tokens.map(({ hash, name, expires }) => `${hash} ${expires} ${name}`)).size,
      'lists one hash twice, with different names or expiry dates',
    )
    .default([]),
  oidc: oidc.optional(),
};
