import { hash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal, type Caller } from '@bls/domain';
import type { Dispatcher } from 'undici';
import { grantsOf } from '../config-file/access-section.js';
import type { ConfigFile } from '../config-file/config-file.js';
import type { Config } from '../config-file/config.js';
import type { CommonSettings } from '../settings/common-settings.js';
import { OidcVerifier, type Session } from './oidc-verifier.js';

/** Where oauth2-proxy puts the provider's token when it does not use `Authorization`. */
const FORWARDED_TOKEN_HEADERS = ['x-forwarded-access-token', 'x-auth-request-access-token'];

interface Credentials {
  config: Config;
  /** By hash, so the time that a look-up takes says nothing about a token. */
  tokens: Map<string, Session>;
  oidc: OidcVerifier | undefined;
}

export class Authenticator {
  private credentials: Credentials | undefined;

  constructor(
    private readonly settings: Pick<CommonSettings, 'ADMIN_TOKEN' | 'SERVICE_TOKEN'>,
    private readonly configFile: ConfigFile,
    private readonly toProvider: Dispatcher,
  ) {}

  async authenticate(headers: IncomingHttpHeaders): Promise<Session> {
    const token = tokenIn(headers);
    if (token === undefined) {
      const message = 'Send a token in the header "Authorization: Bearer <token>".';
      throw new Refusal('unauthenticated', 'no-token', message);
    }
    const { tokens, oidc } = this.inForce();
    const session = tokens.get(hashToken(token));
    if (session && session.expiresAt <= Date.now()) {
      const message = `The token of ${session.caller.name} expired at ${new Date(session.expiresAt).toISOString()}. Ask an admin for a new one.`;
      throw new Refusal('unauthenticated', 'expired-token', message);
    }
    if (session) return session;
    if (oidc && token.split('.').length === 3) return oidc.verify(token);
    const message = `This token is not known. Check that it was copied whole. A new token works ten seconds after the config file last changed.`;
    throw new Refusal('unauthenticated', 'bad-token', message);
  }

  private inForce(): Credentials {
    const config = this.configFile.current;
    if (this.credentials?.config === config) return this.credentials;

    const tokens = new Map<string, Session>();
    for (const entry of config.tokens) {
      const { name, hash, expires = Infinity } = entry;
      const grants = [...(tokens.get(hash)?.caller.grants ?? []), ...grantsOf(entry)];
      tokens.set(hash, { caller: { name, via: 'token', grants }, expiresAt: expires });
    }
    const fromEnvironment = [
      ['service', this.settings.SERVICE_TOKEN],
      ['admin', this.settings.ADMIN_TOKEN],
    ] as const;
    for (const [role, token] of fromEnvironment) {
      const caller: Caller = { name: role, via: 'token', grants: [{ role, projects: ['*'] }] };
      if (token !== undefined) tokens.set(hashToken(token), { caller, expiresAt: Infinity });
    }
    const oidc = config.oidc && new OidcVerifier(config.oidc, this.toProvider);
    return (this.credentials = { config, tokens, oidc });
  }
}

/** `Basic` comes last, because a sign-on proxy may send its own beside the person's token. */
function tokenIn(headers: IncomingHttpHeaders): string | undefined {
  const bearer = /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
  const forwarded = FORWARDED_TOKEN_HEADERS.map((name) => headers[name]).find(
    (value) => typeof value === 'string',
  );
  return bearer ?? forwarded ?? basicPassword(headers);
}

export function basicPassword({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  const login = /^basic +(.+)$/i.exec(authorization)?.[1] ?? '';
  return /:(.+)/.exec(Buffer.from(login, 'base64').toString())?.[1];
}

export function newToken(): string {
  return `bls_${randomBytes(24).toString('base64url')}`;
}

/** A fast hash is enough: a token is 192 random bits, not a password. */
export function hashToken(token: string): string {
  return `sha256:${hash('sha256', token)}`;
}
