import { haltsOf, shownPhase, type AuditEntry, type Command, type TargetResult } from '@bls/protocol';
import { CSV_BYTE_ORDER_MARK, csvRow } from '../../text/index.js';

type Cell = (entry: AuditEntry, result: TargetResult | undefined) => string | number | null | undefined;

const command = (entry: AuditEntry) => (entry.kind === 'command' ? entry : undefined);
const asText = (value: unknown) =>
  value == null || typeof value === 'string' ? value : JSON.stringify(value);

function noteOf(entry: Command): string {
  const { refusal, http, approval, events } = entry;
  const rejection =
    approval?.rejectedBy && `Rejected by ${approval.rejectedBy}. ${events.at(-1)?.reason ?? ''}`.trim();
  const request = http && `Request: ${http.method} ${http.path} ${http.body ?? ''}`.trim();
  return [refusal?.message, rejection, ...haltsOf(entry).map(({ reason }) => reason), request]
    .filter(Boolean)
    .join(' ');
}

/** Programs load these by position, so the list never changes. */
const COLUMNS: Record<string, Cell> = {
  commandId: (entry) => entry.commandId,
  createdAt: (entry) => new Date(entry.createdAt).toISOString(),
  kind: (entry) => entry.kind,
  status: shownPhase,
  requestedBy: (entry) => entry.requestedBy,
  approvedBy: (entry) => command(entry)?.approval?.approvedBy,
  reason: (entry) => entry.reason,
  projectName: (entry) => command(entry)?.projectName,
  apiName: (entry) => command(entry)?.apiName,
  argsText: (entry) => command(entry)?.argsText,
  extraArgs: (entry) => command(entry)?.extraArgsJson ?? asText(command(entry)?.extraArgs),
  note: (entry) => (entry.kind === 'command' ? noteOf(entry) : entry.summary?.message),
  retryOf: (entry) => command(entry)?.retryOf,
  requestId: (entry) => entry.requestId,
  apiBaseUrl: (_, result) => result?.apiBaseUrl,
  targetStatus: (_, result) => result?.status,
  outcome: (_, result) => result?.outcome,
  httpStatus: (_, result) => result?.httpStatus,
  durationMs: (_, result) => result?.durationMs,
  message: (_, result) => result?.message,
  body: (_, result) => asText(result?.body),
};

/** NDJSON of whole entries, or CSV with a row for each target. */
export async function* exportAudit(
  pages: AsyncIterable<AuditEntry[]>,
  format: 'ndjson' | 'csv',
  mask: (entry: AuditEntry) => AuditEntry,
): AsyncGenerator<string> {
  let heading = format === 'csv' ? CSV_BYTE_ORDER_MARK + csvRow(Object.keys(COLUMNS)) : '';
  for await (const entries of pages) {
    yield heading;
    heading = '';
    for (const entry of entries.map(mask))
      yield format === 'csv' ? rowsOf(entry) : `${JSON.stringify(entry)}\n`;
  }
}

function rowsOf(entry: AuditEntry): string {
  const results = command(entry)?.results ?? [];
  return (results.length > 0 ? results : [undefined])
    .map((result) => csvRow(Object.values(COLUMNS).map((cell) => String(cell(entry, result) ?? ''))))
    .join('');
}
