import 'reflect-metadata';
import { once } from 'node:events';
import { Body, Controller, Get, Injectable, Post, Query, Res } from '@nestjs/common';
import { IsBoolean, IsObject, IsOptional } from 'class-validator';
import { ADMIN_TOKEN, apiAt, onCleanUp } from '../../../../test/support/index.js';
import * as kit from '../index.js';
import { Allow, ScheduledJob, Streams } from '../index.js';

class EchoQuery {
  @IsOptional() @kit.Repeatable() @kit.IsProjectName({ each: true }) project;
  @kit.IsCount(1, 100) limit = 20;
  @IsOptional() @kit.IsChoice(['info', 'warn']) level;
  @IsOptional() @kit.IsInstant() from;
}

class EchoBody {
  @IsBoolean() dryRun = false;
  @IsOptional() @IsObject() @kit.Verbatim() extra;
}

/** Lets a test hold a request open. */
export const slowRequest = new EventTarget();

@Controller('api')
class EchoController {
  constructor(private readonly streams: Streams) {}

  @Get('echo')
  @Allow('projects:read')
  query(@Query() query: EchoQuery) {
    return query;
  }

  @Post('echo')
  @Allow('projects:read')
  body(@Body() body: EchoBody) {
    return { ...body, requestId: kit.currentRequestId() };
  }

  @Post('upload')
  @Allow('logs:write')
  @kit.BodyLimit(8 * 2 ** 20)
  upload(@Body() body: Buffer) {
    return { bytes: body.length };
  }

  @Get('undeclared')
  undeclared() {
    return {};
  }

  @Get('broken')
  @Allow('projects:read')
  broken() {
    throw new Error('a secret detail');
  }

  @Get('slow')
  @Allow('projects:read')
  async slow() {
    slowRequest.dispatchEvent(new Event('begun'));
    await once(slowRequest, 'release');
    return { finished: true };
  }

  @Get('events')
  @Allow('projects:read')
  events(@Res() reply) {
    return this.streams.events(reply, async ({ send, signal }) => {
      await send([{ event: 'hello', id: '1', data: '{\n"a":1}' }]);
      await once(signal, 'abort');
    });
  }

  @Get('flood')
  @Allow('projects:read')
  flood(@Res() reply) {
    return this.streams.events(reply, async ({ send, signal }) => {
      while (!signal.aborted) await send([{ data: 'x'.repeat(65_536) }]);
    });
  }

  @Get('half-a-file')
  @Allow('projects:read')
  download(@Res() reply) {
    async function* chunks() {
      yield 'first half';
      throw new Error('Redis went away');
    }
    return this.streams.download(reply, {
      contentType: 'text/plain',
      fileName: 'half.txt',
      chunks: chunks(),
    });
  }
}

@Injectable()
class EchoJobs {
  enabled = false;

  @ScheduledJob({ name: 'often', every: 50, replicas: 'one' })
  async often() {}

  @ScheduledJob({ name: 'hourly', every: 3_600_000, replicas: 'each' })
  async hourly() {}

  @ScheduledJob({ name: 'disabled', every: 50, replicas: 'each', when: (jobs) => jobs.enabled })
  async disabled() {}
}

/** The shared module with a few plain routes in place of a real service. */
export async function serveEcho(environment) {
  const server = await kit.serve({
    services: [
      {
        name: 'registry',
        settings: {},
        module: () => ({ controllers: [EchoController], providers: [EchoJobs] }),
      },
    ],
    environment: { PORT: '0', LOG_LEVEL: 'error', ADMIN_TOKEN, ...environment },
  });
  onCleanUp(() => server.stop());
  return { ...apiAt(server.url), ...server };
}
