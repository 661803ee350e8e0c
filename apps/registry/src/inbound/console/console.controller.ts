import { join } from 'node:path';
import { Refusal } from '@bls/domain';
import { Public } from '@bls/service-kit';
import fastifyStatic from '@fastify/static';
import { Controller, Get, Param, Req, Res, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';

/** As seen from the built file, in `dist`. */
const BUILT_PAGE = join(import.meta.dirname, '../../../../../console');

/** The page reads its own address, so each of these gets the same file. */
const PAGE_PATHS = ['', 'timeline', 'logs', 'errors', 'commands', 'records', 'admin', 'admin/:tab'];

@Controller()
@ApiExcludeController()
export class ConsoleController implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    const server = this.host.httpAdapter.getInstance<FastifyInstance>();
    server.register(fastifyStatic, { root: BUILT_PAGE, serve: false, preCompressed: true });
  }

  @Get(PAGE_PATHS)
  @Public()
  page(@Res() reply: FastifyReply): void {
    reply.sendFile('index.html', { maxAge: 0 });
  }

  /** A browser gets the page, which says that there is no such page. A program gets the usual refusal. */
  @Get('*')
  @Public()
  unknown(@Req() { url, headers }: FastifyRequest, @Res() reply: FastifyReply): void {
    if (url.startsWith('/api/') || !headers.accept?.includes('text/html'))
      throw new Refusal('not-found', 'no-such-route', `Cannot GET ${url}`);
    // With either validator, a reload would get this status without the file.
    reply.status(404).sendFile('index.html', { maxAge: 0, etag: false, lastModified: false });
  }

  /** Their names hold a hash of their content. */
  @Get('assets/:file')
  @Public()
  asset(@Param('file') file: string, @Res() reply: FastifyReply): void {
    if (!/^\w[\w.-]*$/.test(file))
      throw new Refusal('not-found', 'no-such-route', 'The page has no such file.');
    reply.sendFile(`assets/${file}`, { maxAge: '1y', immutable: true });
  }
}
