import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { before } from '@nestjs/swagger/plugin';
import { build } from 'rolldown';
import ts from 'typescript';
import { compile } from '../../rolldown.config.mjs';

const SUFFIXES = ['.controller.ts', '.request.ts', '.requests.ts'];
const FOLDERS = ['apps/registry', 'apps/logs', 'apps/commander', 'libs/service-kit'];

/**
 * Builds the services with Swagger's compiler plugin, which reads the types and comments of request classes.
 * Returns the exports of each built controller file.
 */
export async function compileServices(dir) {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(`${folder}/src`, { recursive: true })
      .filter((file) => SUFFIXES.some((suffix) => file.endsWith(suffix)))
      .map((file) => resolve(folder, 'src', file)),
  );
  const options = { module: ts.ModuleKind.NodeNext, experimentalDecorators: true, strict: true, types: [] };
  // Only our own types matter here, and reading those of npm packages takes many seconds.
  const fileExists = (file) => !/node_modules\/(?!@bls\/)/.test(file) && existsSync(file);
  const program = ts.createProgram(files, options, { ...ts.createCompilerHost(options), fileExists });
  const swagger = before({ dtoFileNameSuffix: SUFFIXES, introspectComments: true }, program);

  const transform = (_code, file) => {
    if (!files.includes(file)) return null;
    const source = program.getSourceFile(file);
    const [described] = ts.transform(source, [swagger], options).transformed;
    return `${ts.createPrinter().printFile(described)}\nexport const signatures = ${JSON.stringify(signatures(source))};`;
  };
  await build({ ...compile(files, dir), plugins: [{ name: 'swagger', transform }] });
  return Promise.all(
    files.map(async (file) => ({
      folder: file.split('/src/').at(-2).split('/').at(-1),
      exports: await import(file.replace(resolve(), resolve(dir)).replace(/\.ts$/, '.js')),
    })),
  );
}

/** The comment and the return type of each method. The plugin cannot name a return type that is an interface. */
function signatures(source) {
  return source.statements.filter(ts.isClassDeclaration).flatMap(({ name, members }) =>
    members.filter(ts.isMethodDeclaration).map((method) => ({
      className: name.text,
      method: method.name.text,
      summary: ts.getTextOfJSDocComment(method.jsDoc?.[0].comment)?.replace(/\s+/g, ' '),
      returns: method.type?.getText(source).match(/\w+/g) ?? [],
    })),
  );
}
