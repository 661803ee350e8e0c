import { HEARTBEAT_LIST_KEY, logListKey } from '@bls/protocol';

/** What clients send while they connect. None of it touches a key. */
const CONNECTING = ['ping', 'select', 'quit', 'client|setname', 'cluster|info', 'cluster|slots', 'asking'];

/** The rules of a Redis user that can push one project's heartbeats and lines, and read none of anyone's. */
export function producerAclRules(projectName: string, password: string): string[] {
  // A pattern cannot hold a space, so any one character stands in for it.
  const list = logListKey(projectName)
    .replace(/[\\*?[\]]/g, '\\$&')
    .replace(/[\0\t-\r ]/g, '?');
  return [
    ...['reset', 'on', `>${password}`, `%W~${HEARTBEAT_LIST_KEY}`, `%W~${list}`],
    ...['rpush', 'lpush', 'ltrim', 'multi', 'exec', 'discard', ...CONNECTING].map((command) => `+${command}`),
    // The Node library's receipts, by which it knows whether a batch arrived.
    '(~bls:producer:* +watch +get +set)',
  ];
}
