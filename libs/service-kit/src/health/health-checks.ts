import { Refusal } from '@bls/domain';
import type { CheckResult } from '@bls/protocol';
import { Inject, Injectable } from '@nestjs/common';
import type { HealthIndicatorFunction } from '@nestjs/terminus';
import { memoize } from 'es-toolkit';
import type { Logger } from '../runtime/logger.js';
import { LOGGER } from '../runtime/tokens.js';

type Check = () => CheckResult | Promise<CheckResult>;

/** The checks behind `GET /health`. */
@Injectable()
export class HealthChecks {
  private readonly checks = new Map<string, { check: Check; needs?: string }>();

  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  /** A check that repeats an earlier measurement `needs` the check of its source, and is down with it. */
  add(name: string, check: Check, { needs }: { needs?: string } = {}): void {
    this.checks.set(name, { check, needs });
  }

  indicators(only?: string): HealthIndicatorFunction[] {
    const resultOf = memoize(async (name: string): Promise<CheckResult> => {
      const { needs } = this.checks.get(name) ?? {};
      const [result, source] = await Promise.all([this.run(name), needs && resultOf(needs)]);
      if (!source || source.status === 'up') return result;
      return { ...result, status: 'down', message: `not known while ${needs} is down` };
    });
    const names = only === undefined ? [...this.checks.keys()] : [only];
    return names.map((name) => async () => ({ [name]: await resultOf(name) }));
  }

  private async run(name: string): Promise<CheckResult> {
    try {
      return (await this.checks.get(name)?.check()) ?? { status: 'down', message: 'no such check' };
    } catch (error) {
      // An error's text can name a key, and so a project: the answer gets only its code.
      if (error instanceof Refusal) return { status: 'down', message: error.code };
      this.logger.error({ err: error, check: name }, 'A health check failed unexpectedly');
      return { status: 'down', message: 'internal-error' };
    }
  }
}
