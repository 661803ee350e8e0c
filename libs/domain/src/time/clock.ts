/** An instant since the epoch, or a length of time, in milliseconds. */
export type Millis = number;

/** The time that all replicas agree on: Redis's. */
export interface Clock {
  now(): Promise<Millis>;
}
