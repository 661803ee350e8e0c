import {
  hasShipperTime,
  LineRouter,
  LineTrial,
  LogPoster,
  postedLines,
  Refusal,
  type ByteReservation,
  type Caller,
} from '@bls/domain';
import type { LogsAccepted, TriedLines } from '@bls/protocol';
import { Allow, BodyReservation, CurrentCaller, EncodedBodyLimit, TakesMany } from '@bls/service-kit';
import { Body, Controller, Headers, HttpCode, Post, Query } from '@nestjs/common';
import { BATCH_ID_LENGTH, batchId } from '../batch-id.js';
import { PostLogsRequest, TryLinesRequest } from './ingest.requests.js';
import { encodingOf, inflate, MAX_BODY_BYTES, mediaTypeOf } from './request-body.js';

@Controller('api/logs')
export class LogIntakeController {
  constructor(
    private readonly poster: LogPoster,
    private readonly router: LineRouter,
    private readonly trial: LineTrial,
  ) {}

  /** Appends lines to their projects' lists. A batch that is sent again adds nothing, if it has an `Idempotency-Key` or a shipper's times. */
  @Post()
  @TakesMany('PushedLogLine', 'application/x-ndjson', 'application/json')
  @HttpCode(202)
  @EncodedBodyLimit(MAX_BODY_BYTES)
  @Allow('logs:write')
  post(
    @CurrentCaller() caller: Caller,
    @Query() { project }: PostLogsRequest,
    @Body() sent: Buffer,
    @BodyReservation() reservation: ByteReservation,
    @Headers('content-type') contentType?: string,
    @Headers('content-encoding') contentEncoding?: string,
    @Headers('idempotency-key') key?: string,
  ): Promise<LogsAccepted> {
    refuseBinaryFormats(mediaTypeOf(contentType));
    const body = inflate(sent, encodingOf(contentEncoding, ['gzip']), reservation);
    const lines = postedLines(body);
    const id = key || hasShipperTime(lines) ? batchId(key ?? '', body, BATCH_ID_LENGTH) : undefined;
    return project === undefined
      ? this.poster.ship(caller, this.router.routeLines(lines), id)
      : this.poster.post(caller, project, lines, id);
  }

  /** Shows how lines would be routed and read. It stores nothing. */
  @Post('try')
  @HttpCode(200)
  @Allow('system:manage')
  try(@Body() request: TryLinesRequest): TriedLines {
    return this.trial.read(request, Date.now());
  }
}

function refuseBinaryFormats(mediaType: string): void {
  if (!/protobuf|msgpack/.test(mediaType)) return;
  const message = `This route reads lines of text, not ${mediaType}. Send OTLP to /v1/logs and Loki's push to /loki/api/v1/push; in Fluent Bit, set "format: json_lines".`;
  throw new Refusal('unsupported-media', 'unsupported-media-type', message);
}
