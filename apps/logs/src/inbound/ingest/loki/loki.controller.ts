import { LineRouter, LogPoster, readLokiPush, type ByteReservation, type Caller } from '@bls/domain';
import { Allow, BodyReservation, CurrentCaller, EncodedBodyLimit, TakesMessage } from '@bls/service-kit';
import { Body, Controller, Headers, HttpCode, Post, Query } from '@nestjs/common';
import { shippedBatchId } from '../../batch-id.js';
import { PostLogsRequest } from '../ingest.requests.js';
import { decodeJsonBody, encodingOf, inflate, MAX_BODY_BYTES, mediaTypeOf } from '../request-body.js';
import { decodeLokiProtobuf } from './loki-messages.js';

@Controller('loki/api/v1/push')
export class LokiController {
  constructor(
    private readonly poster: LogPoster,
    private readonly router: LineRouter,
  ) {}

  /** Takes logs as Loki does: JSON, or protobuf under Snappy. */
  @Post()
  @TakesMessage("Loki's `PushRequest`. Protobuf is compressed with Snappy.")
  @HttpCode(204)
  @EncodedBodyLimit(MAX_BODY_BYTES)
  @Allow('logs:write')
  push(
    @CurrentCaller() caller: Caller,
    @Query() { project }: PostLogsRequest,
    @Body() sent: Buffer,
    @BodyReservation() reservation: ByteReservation,
    @Headers('content-type') contentType?: string,
    @Headers('content-encoding') contentEncoding?: string,
  ): Promise<void> {
    const encoding = encodingOf(contentEncoding, ['gzip', 'snappy', 'deflate']);
    const isJson = mediaTypeOf(contentType) === 'application/json';
    const inflated = inflate(sent, encoding, reservation);
    // Protobuf is always under Snappy, whether or not the header says so.
    const body = isJson || encoding === 'snappy' ? inflated : inflate(inflated, 'snappy', reservation);
    const streams = readLokiPush(isJson ? decodeJsonBody(body) : decodeLokiProtobuf(body));
    const routed = this.router.routeStreams(streams, reservation, project);
    return this.poster.ship(caller, routed, shippedBatchId(streams, body)).then(() => undefined);
  }
}
