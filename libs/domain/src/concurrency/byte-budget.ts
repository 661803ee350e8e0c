import { formatSize } from '@bls/protocol';
import { Refusal } from '../refusal/index.js';

/** The bytes that one request holds. */
export interface ByteReservation {
  /** Reserves more. Throws an `unavailable` refusal, and reserves nothing, when they do not fit. */
  add(bytes: number): void;
  release(): void;
}

/** Bounds the bytes that all requests hold at once. A request that is alone may exceed the limit. */
export class ByteBudget {
  private total = 0;

  constructor(private readonly limit: number) {}

  get reserved(): number {
    return this.total;
  }

  open(): ByteReservation {
    let own = 0;
    return {
      add: (bytes) => {
        if (this.total > own && this.total + bytes > this.limit) throw this.refusal();
        own += bytes;
        this.total += bytes;
      },
      release: () => {
        this.total -= own;
        own = 0;
      },
    };
  }

  private refusal(): Refusal {
    const message = `This replica handles ${formatSize(this.limit)} of request bodies at once, and this one does not fit now. Send it again.`;
    return new Refusal('unavailable', 'too-many-bytes', message, { retryAfterMs: 1000 });
  }
}
