import { readFileSync } from 'node:fs';
import { messageOf, Refusal } from '@bls/domain';
import { z } from 'zod';

type Reference = { env: string } | { file: string };

/** A secret by reference. It is read at each use, so a service needs only its own, and a file can rotate. */
export class Secret {
  constructor(private readonly reference: Reference) {}

  reveal(): string {
    const value = this.read().trim();
    if (value === '') throw this.missing('it is empty or not set');
    return value;
  }

  toJSON(): Reference {
    return this.reference;
  }

  private read(): string {
    if ('env' in this.reference) return process.env[this.reference.env] ?? '';
    try {
      return readFileSync(this.reference.file, 'utf8');
    } catch (error) {
      throw this.missing(messageOf(error));
    }
  }

  private missing(reason: string): Refusal {
    const message = `The config file's secret ${JSON.stringify(this.reference)} cannot be read: ${reason}.`;
    return new Refusal('unavailable', 'secret-missing', message);
  }
}

export const secret = z
  .union([z.strictObject({ env: z.string().min(1) }), z.strictObject({ file: z.string().min(1) })], {
    error: 'must be a reference, { env: NAME } or { file: /path }, never the secret itself',
  })
  .transform((reference) => new Secret(reference));
