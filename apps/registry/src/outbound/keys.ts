import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import { slotTag } from '@bls/service-kit';

// One slot with the producers' list, so that a failover cannot part the state from the entries it has folded.
const PREFIX = `bls:registry:${slotTag(HEARTBEAT_LIST_KEY)}`;

export const STATE_KEY = `${PREFIX}:state`;
export const JOURNAL_KEY = `${PREFIX}:journal`;
export const INBOX_KEY = `${PREFIX}:inbox`;
