import { readFileSync } from 'node:fs';
import { messageOf, Refusal } from '@bls/domain';
import { attempt } from 'es-toolkit';
import { z } from 'zod';

type Reference = { env: string } | { file: string };

/** A secret by reference. It is read at each use, so a service needs only its own, and a file can rotate. */
export class Secret {
  constructor(private readonly reference: Reference) {}

  reveal(): string {
    const { reference } = this;
    const [fault, value] = attempt(() =>
      ('env' in reference ? process.env[reference.env] : readFileSync(reference.file, 'utf8'))?.trim(),
    );
    if (value) return value;
    const message = `The config file's secret ${JSON.stringify(reference)} cannot be read: ${messageOf(fault ?? 'it is empty or not set')}.`;
    throw new Refusal('unavailable', 'secret-missing', message);
  }

  toJSON(): Reference {
    return this.reference;
  }
}

export const secret = z
  .union([z.strictObject({ env: z.string().min(1) }), z.strictObject({ file: z.string().min(1) })], {
    error: 'must be a reference, { env: NAME } or { file: /path }, never the secret itself',
  })
  .transform((reference) => new Secret(reference));
