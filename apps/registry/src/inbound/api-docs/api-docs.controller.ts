import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@bls/domain';
import { Answers, Public, textOf } from '@bls/service-kit';
import { Controller, Get, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';

const MEDIA_TYPES = new Map([
  ['index.html', 'text/html'],
  ['openapi.json', 'application/json'],
  ['start.js', 'text/javascript'],
  ['swagger-ui-bundle.js', 'text/javascript'],
  ['swagger-ui.css', 'text/css'],
]);

@Controller('api/docs')
export class ApiDocsController {
  /** A page for browsing and trying this API. It loads nothing from the internet. */
  @Get()
  @Answers(textOf('text/html'))
  @Public()
  page(@Res({ passthrough: true }) reply: FastifyReply): Promise<Buffer> {
    return this.file('index.html', reply);
  }

  /** `openapi.json`, which is this document, or a file of the page. */
  @Get(':file')
  @Answers(textOf('*/*'))
  @Public()
  file(@Param('file') file: string, @Res({ passthrough: true }) reply: FastifyReply): Promise<Buffer> {
    const name = file || 'index.html';
    const mediaType = MEDIA_TYPES.get(name);
    if (!mediaType)
      throw new Refusal('not-found', 'no-such-route', 'The document is /api/docs/openapi.json.');
    reply.type(`${mediaType}; charset=utf-8`);
    // The build puts the files here.
    return readFile(join(import.meta.dirname, 'page', name));
  }
}
