import { wildcardCovers, type Role } from '@bls/protocol';
import { escapePattern } from '../text/index.js';
import { roleIncludes } from './roles.js';

/** Every role, over every project pattern. */
interface GrantEntry {
  role: Role[];
  projects: string[];
}

interface TokenEntry extends GrantEntry {
  hash: string;
  expires?: number;
}

interface SignOnRules {
  issuer: string;
  audience: string[];
  jwksUri?: string;
  groupsClaim: string;
  groups: (GrantEntry & { group: string })[];
}

/** The part of the config file that says who may do what. */
export interface AccessRules {
  tokens: TokenEntry[];
  oidc?: SignOnRules;
}

/** `rules` without the access that `next` takes from people. Nothing is added, and producers lose nothing. */
export function applyWithdrawals<Rules extends AccessRules>(rules: Rules, next: AccessRules): Rules {
  return {
    ...rules,
    tokens: rules.tokens.flatMap((token) => remainingToken(token, rules.tokens, next.tokens)),
    oidc: rules.oidc && remainingSignOn(rules.oidc, next.oidc),
  };
}

/** `rules` without the tokens and the groups that a text does not name. */
export function withdrawUnnamed<Rules extends AccessRules>(rules: Rules, text: string): Rules {
  const { tokens, oidc } = rules;
  const lowerCase = text.toLowerCase();
  const isNamed = (name: string) => new RegExp(`(?<![\\w-])${escapePattern(name)}(?![\\w-])`).test(text);
  return {
    ...rules,
    tokens: tokens.filter(({ hash }) => lowerCase.includes(hash)),
    oidc: oidc && { ...oidc, groups: oidc.groups.filter(({ group }) => isNamed(group)) },
  };
}

function remainingToken(token: TokenEntry, all: TokenEntry[], next: TokenEntry[]): TokenEntry[] {
  const sameToken = ({ hash }: TokenEntry) => hash === token.hash;
  const listed = next.filter(sameToken);
  const expires = listed[0]?.expires ?? Infinity;
  if (expires >= (token.expires ?? Infinity)) return remainingGrants(token, listed);
  // A token has one expiry. A producer keeps the later one, so that token's other roles end now.
  if (all.filter(sameToken).some(({ role }) => role.includes('producer'))) return remainingGrants(token, []);
  return remainingGrants({ ...token, expires }, listed);
}

function remainingSignOn(rules: SignOnRules, next: SignOnRules | undefined): SignOnRules {
  const acceptsSameTokens =
    next?.issuer === rules.issuer &&
    next.jwksUri === rules.jwksUri &&
    next.groupsClaim === rules.groupsClaim &&
    rules.audience.every((audience) => next.audience.includes(audience));
  const listed = acceptsSameTokens ? next.groups : [];
  const groups = rules.groups.flatMap((entry) =>
    remainingGrants(
      entry,
      listed.filter(({ group }) => group === entry.group),
    ),
  );
  return { ...rules, groups };
}

/** What both versions grant. An entry that loses nothing is returned as it is, so its streams stay open. */
function remainingGrants<Entry extends GrantEntry>(entry: Entry, next: GrantEntry[]): Entry[] {
  const stays = (role: Role, pattern: string) =>
    grants([entry], role, pattern) &&
    (grants(next, role, pattern) || (role === 'producer' && entry.role.includes(role)));
  if (entry.role.every((role) => entry.projects.every((pattern) => stays(role, pattern)))) return [entry];

  const both = [entry, ...next];
  const patterns = [...new Set(both.flatMap(({ projects }) => projects))];
  return [...new Set(both.flatMap(({ role }) => role))]
    .map((role) => ({ ...entry, role: [role], projects: patterns.filter((pattern) => stays(role, pattern)) }))
    .filter(({ projects }) => projects.length > 0);
}

function grants(entries: GrantEntry[], wanted: Role, pattern: string): boolean {
  return entries.some(
    ({ role, projects }) =>
      role.some((held) => roleIncludes(held, wanted)) &&
      projects.some((held) => wildcardCovers(held, pattern)),
  );
}
