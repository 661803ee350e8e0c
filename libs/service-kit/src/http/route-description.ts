// These decorators tell Swagger what the signature of a route cannot: raw bodies, streams and second statuses.
import { applyDecorators } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiResponse, getSchemaPath } from '@nestjs/swagger';

type Content = Record<string, object>;

const ref = (protocolType: string) => ({ $ref: getSchemaPath(protocolType) });
const textSchema = (description?: string) => ({ type: 'string', description });

export const textOf = (mediaType: string): Content => ({ [mediaType]: { schema: textSchema() } });

export const linesOf = (type: string): Content => ({
  'application/x-ndjson': { schema: textSchema(`One \`${type}\` a line.`), 'x-line': ref(type) },
});

export const eventsOf = (type: string): Content => ({
  'text/event-stream': {
    schema: textSchema(`Server-sent events. \`${type}\` gives the data of each by its name.`),
    'x-events': ref(type),
  },
});

/** The route's answer is not one JSON value of a protocol type. */
export const Answers = (...contents: Content[]): MethodDecorator =>
  ApiResponse({ status: 200, content: Object.assign({}, ...contents) as Content });

/** The route answers 200, or this other status with the same type. */
export const AlsoAnswers = (status: number, description: string): MethodDecorator =>
  applyDecorators(ApiResponse({ status: 200 }), ApiResponse({ status, description }));

/** The route reads its body itself: one value of a protocol type, or many. */
export const TakesMany = (type: string, ...mediaTypes: string[]): MethodDecorator =>
  applyDecorators(
    ApiConsumes(...mediaTypes),
    ApiBody({ schema: { anyOf: [ref(type), { type: 'array', items: ref(type) }] } }),
  );

/** The route takes a message of another project's protocol, which that project's own schema defines. */
export const TakesMessage = (description: string): MethodDecorator =>
  applyDecorators(
    ApiConsumes('application/json', 'application/x-protobuf'),
    ApiBody({ schema: { type: 'object', description } }),
  );
