import type { LogsAccepted } from '@bls/protocol';
import { requireAccess, type Caller } from '../../access/index.js';
import { Refusal } from '../../refusal/index.js';
import { SECOND } from '../../time/index.js';
import { BLOCK_BYTES, BLOCK_LINES } from '../blocks/block.js';
import { cutToLimit } from '../lines/line-limit.js';
import { NEWLINE } from '../lines/packed-lines.js';
import type { LogPolicies } from '../policy.js';
import type { LogCatalog, LogLists } from '../ports.js';

export const MAX_POSTED_LINES = 100_000;

const [RETURN, SPACE] = [13, 32];
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];

export interface PostedLogs {
  project: string;
  body: Uint8Array;
  /** The same for a request that is sent again, and for no other. */
  batchId: string | undefined;
}

/** Appends lines that came over HTTP to the project's list, as its producer would have. */
export class LogPoster {
  constructor(
    private readonly lists: LogLists,
    private readonly catalog: LogCatalog,
    private readonly policies: LogPolicies,
    private readonly maxLength: number,
  ) {}

  async post(caller: Caller, { project, body, batchId }: PostedLogs): Promise<LogsAccepted> {
    requireAccess(caller, 'logs:write', project);
    const lines = postedLines(body);
    if (lines.length > 0 && !(await this.catalog.add([project]))) {
      const message = `No more projects can have logs, so ${project} cannot. Raise LOG_MAX_PROJECTS.`;
      throw new Refusal('unprocessable', 'too-many-projects', message);
    }

    let repeated = lines.length > 0;
    for (const [index, part] of inShortSteps(lines).entries()) {
      const outcome = await this.lists.append(project, this.policies(project).push, {
        lines: part,
        idempotencyKey: batchId && `${batchId}.${index}`,
        // A body that was begun is finished, so that a refusal means that none of it was taken.
        maxLength: index === 0 ? this.maxLength : Number.MAX_SAFE_INTEGER,
      });
      if (outcome === 'full') throw this.listFull(project);
      repeated &&= outcome === 'repeated';
    }
    return { accepted: lines.length, repeated };
  }

  private listFull(project: string): Refusal {
    const fix = this.policies(project).storage === 'list' ? 'Set LOG_MAX_LINES' : 'Check that intake runs';
    const message = `The log list of ${project} holds ${this.maxLength} lines (LOG_MAX_BACKLOG). ${fix}, then send again.`;
    return new Refusal('rate-limited', 'log-list-full', message, { retryAfterMs: 5 * SECOND });
  }
}

/** Splits NDJSON as editors save it: a byte order mark, Windows line ends and blank lines change nothing. */
export function postedLines(body: Uint8Array): Uint8Array[] {
  // Windows PowerShell's `>` writes UTF-16, whose lines would be stored as noise.
  if ((body[0] ?? 0) >= 0xfe && (body[1] ?? 0) >= 0xfe)
    throw new Refusal('invalid', 'not-utf-8', 'The body is UTF-16. Send it as UTF-8.');
  const lines: Uint8Array[] = [];
  let start = BYTE_ORDER_MARK.every((byte, at) => body[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  for (let end; start < body.length; start = end + 1) {
    end = body.indexOf(NEWLINE, start);
    if (end < 0) end = body.length;
    if (end === start) continue;
    const line = body.subarray(start, body[end - 1] === RETURN ? end - 1 : end);
    if (line.some((byte) => byte > SPACE) && lines.push(cutToLimit(line)) > MAX_POSTED_LINES)
      throw new Refusal('too-large', 'too-many-lines', `Send at most ${MAX_POSTED_LINES} lines in one body.`);
  }
  return lines;
}

/** Parts that Redis takes without holding up its other clients. */
function inShortSteps(lines: readonly Uint8Array[]): Uint8Array[][] {
  const parts: Uint8Array[][] = [];
  let part: Uint8Array[] = [];
  let bytes = Infinity;
  for (const line of lines) {
    if (part.length === BLOCK_LINES || bytes >= BLOCK_BYTES) {
      parts.push((part = []));
      bytes = 0;
    }
    part.push(line);
    bytes += line.length;
  }
  return parts;
}
