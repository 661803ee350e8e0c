import { Refusal } from '@bls/domain';
import { Inject, Injectable } from '@nestjs/common';
import type { HealthIndicatorFunction, HealthIndicatorResult } from '@nestjs/terminus';
import type { Logger } from '../runtime/logger.js';
import { LOGGER } from '../runtime/tokens.js';

/** Anyone can read this, so it holds counts and never a project's name. */
export interface CheckResult {
  status: 'up' | 'down';
  message?: string;
  [figure: string]: unknown;
}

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
    const results = new Map<string, Promise<CheckResult>>();
    const resultOf = (name: string, check: Check): Promise<CheckResult> => {
      const result = results.get(name) ?? this.run(name, check);
      results.set(name, result);
      return result;
    };
    return [...this.checks]
      .filter(([name]) => only === undefined || name === only)
      .map(([name, { check, needs = '' }]) => async (): Promise<HealthIndicatorResult> => {
        const source = this.checks.get(needs);
        const unknown = source && (await resultOf(needs, source.check)).status === 'down';
        const result = await resultOf(name, check);
        return {
          [name]: unknown
            ? { ...result, status: 'down', message: `not known while ${needs} is down` }
            : result,
        };
      });
  }

  private async run(name: string, check: Check): Promise<CheckResult> {
    try {
      return await check();
    } catch (error) {
      // An error's text can name a key, and so a project: the answer gets only its code.
      if (error instanceof Refusal) return { status: 'down', message: error.code };
      this.logger.error({ err: error, check: name }, 'A health check failed unexpectedly');
      return { status: 'down', message: 'internal-error' };
    }
  }
}
