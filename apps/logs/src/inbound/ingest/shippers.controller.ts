import {
  LineRouter,
  LogPoster,
  readLokiPush,
  readOtlp,
  Refusal,
  type ByteReservation,
  type Caller,
} from '@bls/domain';
import type { LogsAccepted } from '@bls/protocol';
import {
  Allow,
  Answers,
  BodyReservation,
  CurrentCaller,
  EncodedBodyLimit,
  TakesMessage,
} from '@bls/service-kit';
import { Body, Controller, Headers, HttpCode, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { shippedBatchId } from '../batch-id.js';
import { PostLogsRequest } from './ingest.requests.js';
import { decodeLokiProtobuf } from './loki-messages.js';
import { decodeOtlpProtobuf, otlpAnswer, otlpError, PROTOBUF } from './otlp-messages.js';
import { decodeJsonBody, encodingOf, inflate, MAX_BODY_BYTES, mediaTypeOf } from './request-body.js';

const PROJECTS_NAMED = 10;
const ANSWER = {
  schema: { description: "OTLP's `ExportLogsServiceResponse`. An error is a `google.rpc.Status`." },
};

@Controller()
export class ShippersController {
  constructor(
    private readonly poster: LogPoster,
    private readonly router: LineRouter,
  ) {}

  /** Takes logs by OTLP over HTTP, in protobuf or JSON. Lines that were left out are named in `partialSuccess`. */
  @Post('v1/logs')
  @TakesMessage("OTLP's `ExportLogsServiceRequest`.")
  @Answers({ 'application/json': ANSWER, 'application/x-protobuf': ANSWER })
  @HttpCode(200)
  @EncodedBodyLimit(MAX_BODY_BYTES, otlpError)
  @Allow('logs:write')
  async export(
    @CurrentCaller() caller: Caller,
    @Query() { project }: PostLogsRequest,
    @Body() sent: Buffer,
    @BodyReservation() reservation: ByteReservation,
    @Res() reply: FastifyReply,
    @Headers('content-type') contentType?: string,
    @Headers('content-encoding') contentEncoding?: string,
  ): Promise<void> {
    const decode = decoderFor(contentType);
    const body = inflate(sent, encodingOf(contentEncoding, ['gzip']), reservation);
    const accepted = await this.ship(caller, decode(body), body, reservation, project);
    const answer = otlpAnswer('ExportLogsServiceResponse', responseOf(accepted), contentType);
    void reply.type(answer.type).send(answer.body);
  }

  /** Takes logs as Loki does: JSON, or protobuf under Snappy. */
  @Post('loki/api/v1/push')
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

  /** Not async, so that the decoded request is freed before Redis answers. */
  private ship(
    caller: Caller,
    request: unknown,
    body: Buffer,
    reservation: ByteReservation,
    project?: string,
  ) {
    const streams = readOtlp(request);
    const routed = this.router.routeStreams(streams, reservation, project);
    return this.poster.ship(caller, routed, shippedBatchId(streams, body));
  }
}

function decoderFor(contentType: string | undefined): (body: Buffer) => unknown {
  const mediaType = mediaTypeOf(contentType);
  if (mediaType === PROTOBUF) return decodeOtlpProtobuf;
  if (mediaType === 'application/json') return decodeJsonBody;
  const message = `OTLP needs the Content-Type ${PROTOBUF} or application/json, not "${mediaType}".`;
  throw new Refusal('unsupported-media', 'unsupported-media-type', message);
}

function responseOf({ leftOut }: LogsAccepted): Record<string, unknown> {
  if (!leftOut) return {};
  const rejectedLogRecords = String(leftOut.reduce((total, { lines }) => total + lines, 0));
  const details = leftOut.slice(0, PROJECTS_NAMED).map(({ detail }) => detail);
  return { partialSuccess: { rejectedLogRecords, errorMessage: details.join(' ') } };
}
