import { InMemoryLegacyKeys } from './in-memory-legacy-keys.js';
import { legacyKeysContract } from './legacy-keys.contract.js';

legacyKeysContract(() => {
  const keys = new InMemoryLegacyKeys();
  return { keys, put: (key, value) => keys.values.set(key, value) };
});
