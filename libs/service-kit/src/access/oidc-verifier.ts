import { messageOf, Refusal, type Caller, type Millis } from '@bls/domain';
import {
  createRemoteJWKSet,
  customFetch,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyGetKey,
} from 'jose';
import { fetch, type Dispatcher } from 'undici';
import { grantsOf, type OidcConfig } from '../config-file/access-section.js';

const PROVIDER_TIMEOUT = 3000;
const CLOCK_TOLERANCE_SECONDS = 30;

export interface Session {
  caller: Caller;
  expiresAt: Millis;
}

/** Checks the JWTs of one OIDC provider and maps their groups to grants. */
export class OidcVerifier {
  private keys: JWTVerifyGetKey | undefined;

  constructor(
    readonly config: OidcConfig,
    private readonly dispatcher: Dispatcher,
  ) {}

  async verify(jwt: string): Promise<Session> {
    const { issuer, audience, nameClaim, groupsClaim, groups } = this.config;
    const rules = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
    const { payload: claims } = await jwtVerify(jwt, this.keyFor, rules).catch((error: unknown) => {
      throw error instanceof errors.JOSEError ? badToken(error.message) : error;
    });
    const name = [claimAt(claims, nameClaim), claims.sub].find((claim) => typeof claim === 'string');
    if (name === undefined) throw badToken(`it has neither ${nameClaim} nor sub`);

    const memberOf = [claimAt(claims, groupsClaim)].flat();
    const grants = groups.filter(({ group }) => memberOf.includes(group)).flatMap(grantsOf);
    const signOn = { issuer, subject: claims.sub ?? name };
    return {
      caller: { name, via: 'oidc', grants, signOn },
      expiresAt: ((claims.exp ?? 0) + CLOCK_TOLERANCE_SECONDS) * 1000,
    };
  }

  private readonly keyFor: JWTVerifyGetKey = async (header, token) => {
    try {
      this.keys ??= createRemoteJWKSet(new URL(this.config.jwksUri ?? (await this.discoverKeys())), {
        timeoutDuration: PROVIDER_TIMEOUT,
        [customFetch]: (url, { headers, ...options }) =>
          fetch(url, { ...options, headers: [...headers], dispatcher: this.dispatcher }),
      });
      return await this.keys(header, token);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JOSENotSupported) throw error;
      const message = `The signing keys of ${this.config.issuer} cannot be fetched: ${reasonOf(error)}. Tokens from the config file still work.`;
      throw new Refusal('unavailable', 'sign-on-unavailable', message, { cause: error });
    }
  };

  private async discoverKeys(): Promise<string> {
    const url = `${this.config.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
    const signal = AbortSignal.timeout(PROVIDER_TIMEOUT);
    const response = await fetch(url, { signal, dispatcher: this.dispatcher });
    if (!response.ok) throw new Error(`discovery answered ${response.status}`);
    return ((await response.json()) as { jwks_uri: string }).jwks_uri;
  }
}

/** A claim by its whole name, which may hold dots, or else by a path such as `realm_access.roles`. */
function claimAt(claims: JWTPayload, name: string): unknown {
  return (
    claims[name] ??
    name.split('.').reduce<unknown>((within, part) => (within as JWTPayload | null)?.[part], claims)
  );
}

/** `fetch` says only "fetch failed", and keeps the reason in the cause. */
function reasonOf(error: unknown): string {
  return messageOf((error instanceof TypeError && error.cause) || error);
}

function badToken(reason: string): Refusal {
  const message = `The sign-on token was refused: ${reason}. Sign in again.`;
  return new Refusal('unauthenticated', 'bad-token', message);
}
