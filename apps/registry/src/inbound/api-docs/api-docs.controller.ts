import { join } from 'node:path';
import { Refusal } from '@bls/domain';
import { Answers, Public, textOf } from '@bls/service-kit';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

/** The build puts the files here. */
const FILES = join(import.meta.dirname, 'page');

@Controller('api/docs')
export class ApiDocsController {
  /** A page for browsing and trying this API. It loads nothing from the internet. */
  @Get()
  @Answers(textOf('text/html'))
  @Public()
  page(@Res() reply: FastifyReply): void {
    this.file('', reply);
  }

  /** `openapi.json`, which is this document, or a file of the page. */
  @Get(':file')
  @Answers(textOf('*/*'))
  @Public()
  file(@Param('file') file: string, @Res() reply: FastifyReply): void {
    if (!/^(\w[\w.-]*)?$/.test(file))
      throw new Refusal('not-found', 'no-such-route', 'The document is /api/docs/openapi.json.');
    reply.sendFile(file || 'index.html', FILES);
  }
}
