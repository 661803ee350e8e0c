import { HEARTBEAT_LIST_KEY } from '@bls/protocol';
import type { LegacyKeys, LegacyValue } from '../../migration/index.js';

const MAX_VALUE_LENGTH = 16 * 1024;

/** The producers' keys: strings, and lists. */
export class InMemoryLegacyKeys implements LegacyKeys {
  readonly values = new Map<string, string | string[]>();

  async *endingIn(suffix: string): AsyncGenerator<string[]> {
    yield await Promise.resolve([...this.values.keys()].filter((key) => key.endsWith(suffix)));
  }

  read(key: string): Promise<LegacyValue> {
    const text = this.values.get(key);
    if (text === undefined) return Promise.resolve({ kind: 'gone' });
    if (Array.isArray(text)) return Promise.resolve({ kind: 'other-type', type: 'list' });
    return Promise.resolve(
      text.length > MAX_VALUE_LENGTH ? { kind: 'too-large' } : { kind: 'text', text, digest: text },
    );
  }

  removeIfUnchanged(key: string, digest: string): Promise<boolean> {
    return Promise.resolve(this.values.get(key) === digest && this.values.delete(key));
  }

  removeIfList(key: string): Promise<boolean> {
    return Promise.resolve(Array.isArray(this.values.get(key)) && this.values.delete(key));
  }

  async *heartbeatPages(): AsyncGenerator<string[]> {
    yield await Promise.resolve(this.heartbeats);
  }

  appendHeartbeats(entries: readonly string[]): Promise<void> {
    this.values.set(HEARTBEAT_LIST_KEY, [...this.heartbeats, ...entries]);
    return Promise.resolve();
  }

  get heartbeats(): string[] {
    return [this.values.get(HEARTBEAT_LIST_KEY) ?? []].flat();
  }
}
