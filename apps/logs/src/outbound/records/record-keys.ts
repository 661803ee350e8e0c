/** Every project with records, scored by its last write. */
export const PROJECTS_KEY = 'bls:records:projects';

/** The keys that user ids have been hashed with, each sealed. */
export const SEALED_KEYS_KEY = 'bls:records:sealed-keys';
/** Where format 2 kept its key, in clear. */
export const CLEAR_KEY_KEY = 'bls:records:hash-key';

/** All of a project's keys share a cluster slot, so that one script can add a batch and account for it. */
export function recordKeys(project: string) {
  // With no `}` in the tag, no other project and user can spell the same key.
  const prefix = `bls:records:{${project.replaceAll('%', '%25').replaceAll('}', '%7D')}}:`;
  return {
    accounting: [`${prefix}totals`, `${prefix}activity`, `${prefix}sizes`] as const,
    returned: `${prefix}returned`,
    user: (userId: string) => `${prefix}user:${userId}`,
  };
}
