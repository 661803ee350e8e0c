import { LogExporter, LogTail, TailFeed, type Caller } from '@bls/domain';
import {
  Allow,
  Answers,
  CurrentCaller,
  eventsOf,
  EXPORT_CONTENT_TYPES,
  Streams,
  textOf,
} from '@bls/service-kit';
import { Controller, Get, Headers, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LogExportRequest, LogTailRequest } from './logs.requests.js';

@Controller('api/logs')
export class LogStreamsController {
  constructor(
    private readonly feed: TailFeed,
    private readonly exporter: LogExporter,
    private readonly streams: Streams,
  ) {}

  /** New lines as server-sent events: `log` for each, and `gap` for those that this viewer will not get. */
  @Get('tail')
  @Answers(eventsOf('LogTailEvents'))
  @Allow('logs:read')
  async tail(
    @CurrentCaller() caller: Caller,
    @Query() request: LogTailRequest,
    @Res() reply: FastifyReply,
    @Headers('last-event-id') lastEventId?: string,
  ): Promise<void> {
    request.after = lastEventId || request.after;
    const tail = await LogTail.open(this.feed, caller, request);
    await this.streams.events(reply, (stream) => tail.run(stream));
  }

  /** Matching lines as a file, oldest first: NDJSON of the lines as they were pushed, or CSV. */
  @Get('export')
  @Answers(textOf('application/x-ndjson'), textOf('text/csv'))
  @Allow('logs:read')
  export(
    @CurrentCaller() caller: Caller,
    @Query() request: LogExportRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.streams.download(reply, {
      contentType: EXPORT_CONTENT_TYPES[request.format],
      fileName: `logs.${request.format}`,
      chunks: this.exporter.chunks(caller, request),
    });
  }
}
