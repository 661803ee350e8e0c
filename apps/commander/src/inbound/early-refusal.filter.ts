import {
  CommandService,
  isObject,
  MAX_API_NAME_LENGTH,
  projectNameFault,
  Refusal,
  type CommandRequest,
} from '@bls/domain';
import { Authenticator, decodeJson, LOGGER, ProblemFilter, type Logger } from '@bls/service-kit';
import { Catch, Inject, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { attempt } from 'es-toolkit';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The requests that reached the handler. `CommandService` stores their refusals itself. */
export const reachedHandler = new WeakSet<FastifyReply>();

/** Puts into the audit trail a command that the access guard or the request's validation turned away. */
@Catch(Refusal)
export class EarlyRefusalFilter implements ExceptionFilter {
  constructor(
    private readonly commands: CommandService,
    private readonly authenticator: Authenticator,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async catch(refusal: Refusal, host: ArgumentsHost): Promise<void> {
    const request = host.switchToHttp().getRequest<FastifyRequest>();
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const answer = reachedHandler.has(reply)
      ? refusal
      : await this.audit(refusal, request).catch((error: unknown) => error);
    new ProblemFilter(this.logger).answer(answer, request, reply);
  }

  private async audit(refusal: Refusal, { headers, body, id }: FastifyRequest): Promise<Refusal> {
    const known = refusal.kind === 'forbidden' || refusal.kind === 'invalid';
    const asked = known && body instanceof Buffer ? requestIn(body) : null;
    if (!asked) return refusal;
    const { caller } = await this.authenticator.authenticate(headers);
    return this.commands.refuse({ caller, requestId: id }, asked, refusal);
  }
}

/** What a body asked for, as far as that can be told; null when it is a dry run or names no project. */
function requestIn(body: Buffer): CommandRequest | null {
  const [, fields] = attempt(() => decodeJson(body));
  if (!isObject(fields)) return null;
  const text = (value: unknown) =>
    typeof value === 'string' ? value.slice(0, MAX_API_NAME_LENGTH) : undefined;
  const projectName = text(fields.projectName) ?? '';
  if (fields.dryRun === true || projectNameFault(projectName) !== null) return null;
  const args = Array.isArray(fields.args) ? fields.args.flatMap((arg) => text(arg) ?? []) : undefined;
  const [apiName = '', argsText, reason] = [fields.apiName, fields.argsText, fields.reason].map(text);
  return { projectName, apiName, args, argsText, reason };
}
