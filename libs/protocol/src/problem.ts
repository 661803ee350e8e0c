/** Every error answer: an RFC 9457 problem document. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  /** What happened, to what, and what to do. */
  detail: string;
  /** A stable name for the cause, such as `redis-unavailable`. */
  code: string;
  /** The request field at fault, where there is one. */
  field?: string;
  /** The audit entry, where a refused command left one. */
  commandId?: string;
  requestId: string;
}
