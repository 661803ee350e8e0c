import type { Logger } from 'pino';

type Hook = () => void | Promise<void>;

/** Services register their own shutdown steps here. */
export class Lifecycle {
  /** True from the stop signal on; readiness is then down. */
  draining = false;

  private readonly hooks = { drain: [] as Hook[], close: [] as Hook[] };

  /** Runs when the proxy has had time to stop sending, before we wait for the requests under way. */
  onDrain(hook: Hook): void {
    this.hooks.drain.push(hook);
  }

  /** Runs after the last request and job, while Redis is still connected. */
  onClose(hook: Hook): void {
    this.hooks.close.push(hook);
  }

  /** Every hook runs, whatever the others do. */
  async run(stage: 'drain' | 'close', logger: Logger): Promise<void> {
    for (const end of await Promise.allSettled(this.hooks[stage].map(async (hook) => hook())))
      if (end.status === 'rejected') logger.error({ err: end.reason, stage }, 'A shutdown step failed');
  }
}
