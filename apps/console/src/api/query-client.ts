import { notifyManager, QueryClient } from '@tanstack/react-query';
import { ApiFailure } from './failure.js';

// By default a change is drawn after a timer. A key that is pressed meanwhile could close a dialog whose command has left.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // A failed read is repeated, so that its panel recovers when the cause is gone.
      retry: (_count, error) => error instanceof ApiFailure && error.mayClear,
      retryDelay: (count) => Math.min(1000 * 2 ** count, 5000),
      networkMode: 'always',
      gcTime: 60_000,
    },
    // Queued while offline, a command would leave at a moment that nobody chose.
    mutations: { networkMode: 'always' },
  },
});
