// Has @nestjs/swagger describe the controllers, and writes docs/openapi.json and the types of its requests.
// With --check, fails if either file is stale.
import 'reflect-metadata';
import { readFileSync, writeFileSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { ApiExtension, ApiOperation, ApiTags, DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { compile } from 'json-schema-to-typescript';
import { createGenerator } from 'ts-json-schema-generator';
import { compileServices } from './compile-services.mjs';

// A generator's error holds a whole syntax tree, which Node would print.
process.setUncaughtExceptionCaptureCallback(({ message, diagnostic }) => {
  console.error(message, diagnostic?.file?.fileName ?? '');
  process.exit(1);
});

const SCHEMAS = '#/components/schemas/';
const ref = (name) => ({ $ref: SCHEMAS + name });

const base = new DocumentBuilder()
  .setOpenAPIVersion('3.1.0')
  .setTitle('BLS Project Console')
  .setVersion(JSON.parse(readFileSync('package.json', 'utf8')).version)
  .setDescription(
    'The three services of BLS Project Console, as one gateway or one process serves them. ' +
      'Send `Authorization: Bearer <token>`. Every error is an RFC 9457 problem document. ' +
      'An unknown field in a request is refused; answers may gain fields.',
  )
  .addTag('registry', 'Heartbeats in; status, history and alerts out')
  .addTag('logs', 'Log lines and operation records')
  .addTag('commander', 'Commands, their audit trail, and the migration')
  .addTag('every service', 'Served by each of the three')
  .addSecurity('token', { type: 'http', scheme: 'bearer' })
  .addSecurityRequirements('token')
  .build();

const problem = {
  description: 'A refusal or a failure. `detail` says what happened, to what, and what to do.',
  content: { 'application/problem+json': { schema: ref('Problem') } },
};

const controllers = new Set();
const requestClasses = [];
for (const { folder, exports } of await compileServices('.build/openapi')) {
  for (const { className, method, summary, returns } of exports.signatures) {
    const controller = exports[className];
    const handler = [controller.prototype, method, { value: controller.prototype[method] }];
    ApiTags(folder === 'service-kit' ? 'every service' : folder)(...handler);
    ApiOperation({ summary })(...handler);
    ApiExtension('x-returns', returns)(...handler);
    // Nothing is started, so Nest need not find what a controller or its filters take.
    for (const key of ['design:paramtypes', 'self:paramtypes', '__exceptionFilters__'])
      for (const target of [controller, controller.prototype[method]]) Reflect.deleteMetadata(key, target);
    controllers.add(controller);
  }
  requestClasses.push(...Object.values(exports).filter((one) => one.prototype && !controllers.has(one)));
}

const root = { module: class Routes {}, controllers: [...controllers] };
const app = await NestFactory.create(root, new FastifyAdapter(), { preview: true, logger: ['error'] });
const document = SwaggerModule.createDocument(app, base, {
  autoTagControllers: false,
  extraModels: requestClasses,
});
const requests = document.components.schemas;
for (const schema of Object.values(requests)) {
  schema.additionalProperties = false;
  // The plugin takes a field that has a default for a required one.
  schema.required = schema.required?.filter((field) => !('default' in schema.properties[field]));
}
write('docs/openapi.d.ts', await typesOf(requests));

const answers = protocolSchemas();
document.paths = sorted(document.paths);
for (const [path, operations] of Object.entries(document.paths))
  for (const [method, operation] of Object.entries(operations)) complete(operation, method, path);
document.components.responses = { Problem: problem };
document.components.schemas = sorted(usedBy([document.paths, problem], { ...answers, ...requests }));
write('docs/openapi.json', JSON.stringify(document, null, 2) + '\n');

/** Adds what holds for every route, and the answer that its return type names. */
function complete(operation, method, path) {
  const returned = operation['x-returns'].filter((name) => name in answers).map(ref);
  const json = { 'application/json': { schema: returned.length > 1 ? { anyOf: returned } : returned[0] } };
  delete operation['x-returns'];
  for (const [status, response] of Object.entries(operation.responses)) {
    response.description ||= STATUS_CODES[status];
    if (status === '204' || response.content) continue;
    if (returned.length === 0) throw new Error(`${method} ${path} needs a protocol type or @Answers.`);
    response.content = json;
  }
  if (!operation.summary) throw new Error(`${method} ${path} needs a JSDoc line.`);
  operation.responses.default = { $ref: '#/components/responses/Problem' };
  // The id comes from the route, which cannot change, and not from the method's name, which can.
  operation.operationId =
    method + path.replace(/^\/api|\}/g, '').replace(/\W+(\w)/g, (_, first) => first.toUpperCase());
  operation.parameters = operation.parameters.filter(({ name }) => name !== 'content-type');
  for (const parameter of operation.parameters) {
    if (parameter.in === 'header' || 'default' in parameter.schema) parameter.required = false;
    // In a query, "text or a number" is text.
    if (parameter.schema.oneOf) parameter.schema = { type: 'string' };
  }
  const body =
    requests[operation.requestBody?.content['application/json']?.schema.$ref?.replace(SCHEMAS, '')];
  if (body) operation.requestBody.required = Boolean(body.required?.length);
}

function protocolSchemas() {
  const { definitions } = createGenerator({
    path: 'libs/protocol/src/index.ts',
    tsconfig: 'tsconfig.base.json',
    skipTypeCheck: true,
    functions: 'hide',
    // Answers may gain fields, and a generated client must not break when they do.
    additionalProperties: true,
  }).createSchema('*');
  return JSON.parse(JSON.stringify(definitions).replaceAll('#/definitions/', SCHEMAS));
}

/** The schemas that a part of the document refers to, directly or not. */
function usedBy(part, schemas, found = {}) {
  for (const [, encoded] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
    const name = decodeURIComponent(encoded);
    if (!schemas[name]) throw new Error(`${name} is not a type of @bls/protocol.`);
    if (!found[name]) usedBy((found[name] = schemas[name]), schemas, found);
  }
  return found;
}

function typesOf(schemas) {
  const definitions = JSON.stringify(sorted(schemas)).replaceAll(SCHEMAS, '#/definitions/');
  return compile({ definitions: JSON.parse(definitions), additionalProperties: false }, 'Requests', {
    bannerComment: '// The requests of openapi.json as TypeScript types. "npm run openapi" writes this file.',
    unreachableDefinitions: true,
    ignoreMinAndMaxItems: true,
  }).then((text) =>
    text.replace(/^ \* This interface was referenced.*\n.*\n/gm, '').replaceAll('/**\n */\n', ''),
  );
}

function sorted(byName) {
  return Object.fromEntries(Object.entries(byName).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function write(file, text) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) throw new Error(`${file} is stale: run "npm run openapi".`);
}
