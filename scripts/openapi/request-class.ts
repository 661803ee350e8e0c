import ts from 'typescript';
import { comment, constant, decorator, typeNames } from './syntax.js';

/** What a request class knows of a field beyond its type. */
export interface FieldFacts {
  description?: string;
  minimum?: number;
  maximum?: number;
  default?: string | number;
}

export interface RequestClass {
  name: string;
  /** The types that it implements. The one from the protocol gives the fields as they are on the wire. */
  implemented: string[];
  fields: Map<string, FieldFacts>;
}

/** Undefined for a class without fields, and for anything that is not one of our classes. */
export function readRequestClass(
  checker: ts.TypeChecker,
  parameter: ts.ParameterDeclaration | undefined,
): RequestClass | undefined {
  const type = parameter?.type && checker.getTypeFromTypeNode(parameter.type);
  const declaration = type?.getSymbol()?.valueDeclaration;
  if (!type || !declaration || !ts.isClassDeclaration(declaration)) return undefined;

  const fields = type
    .getProperties()
    .flatMap(({ valueDeclaration }) => valueDeclaration ?? [])
    .filter(ts.isPropertyDeclaration)
    .map((field) => [field.name.getText(), readField(checker, field)] as const);
  if (fields.length === 0) return undefined;

  const clause = declaration.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ImplementsKeyword);
  const implemented = clause ? typeNames(checker, clause) : [];
  return { name: type.symbol.name, implemented, fields: new Map(fields) };
}

function readField(checker: ts.TypeChecker, field: ts.PropertyDeclaration): FieldFacts {
  const bounds = decorator(field, 'IsCount')?.args.map((bound) => constant(checker, bound));
  const [minimum, maximum] = (bounds ?? []) as (number | undefined)[];
  // These hold milliseconds by the time a default applies, which is not what a caller writes.
  const isConverted = decorator(field, 'IsDuration', 'IsInstant') !== undefined;
  const fallback = isConverted ? undefined : constant(checker, field.initializer);
  return { description: comment(field), minimum, maximum, default: fallback };
}
