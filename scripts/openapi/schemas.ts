import { createGenerator, type Definition } from 'ts-json-schema-generator';
import type { RequestClass } from './request-class.js';

export type Schema = Definition;

type RequestSchema = Omit<Schema, 'properties'> & { properties: Record<string, Schema> };

const REFERENCE = '#/components/schemas/';

export const ref = (name: string): Schema => ({ $ref: REFERENCE + name });

/** Every type of the protocol as JSON Schema. */
export class Schemas {
  private readonly byName: Map<string, Schema>;

  constructor() {
    const { definitions } = createGenerator({
      path: 'libs/protocol/src/index.ts',
      tsconfig: 'tsconfig.base.json',
      skipTypeCheck: true,
      functions: 'hide',
      // Answers may gain fields, and a generated client must not break when they do.
      additionalProperties: true,
    }).createSchema('*');
    const text = JSON.stringify(definitions).replaceAll('#/definitions/', REFERENCE);
    this.byName = new Map(Object.entries(JSON.parse(text) as Record<string, Schema>));
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  /** A request as callers write it: its twin in the protocol, with the bounds that its class enforces. */
  ofRequest({ name, implemented, fields }: RequestClass): RequestSchema {
    const twinName = implemented.find((type) => this.has(type));
    const twin = twinName === undefined ? undefined : this.byName.get(twinName);
    const [known, declared] = [Object.keys(twin?.properties ?? {}), [...fields.keys()]];
    if (!twin || known.toSorted().join() !== declared.toSorted().join())
      throw new Error(
        `${name} must implement a type of @bls/protocol with its fields: ${declared.join(', ')}.`,
      );

    const properties = Object.entries(twin.properties as Record<string, Schema>).map(([field, schema]) => {
      const { description, ...facts } = fields.get(field) ?? {};
      const whole = facts.minimum === undefined ? {} : { type: 'integer' as const };
      return [field, { description, ...schema, ...facts, ...whole }] as const;
    });
    return {
      ...twin,
      title: twinName,
      properties: Object.fromEntries(properties),
      additionalProperties: false,
    };
  }

  /** The schemas that a part of the document refers to, directly or not, by name. */
  usedBy(part: unknown, found = new Map<string, Schema>()): Record<string, Schema> {
    for (const [, encoded = ''] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      const name = decodeURIComponent(encoded);
      const schema = this.byName.get(name);
      if (!schema) throw new Error(`${name} is not a type of @bls/protocol.`);
      if (!found.has(name)) this.usedBy(schema, found.set(name, schema));
    }
    return Object.fromEntries([...found].sort(([one], [other]) => (one < other ? -1 : 1)));
  }
}
