import ts from 'typescript';

/** The arguments of the first of these decorators that a node has. */
export function decorator(
  node: ts.HasDecorators,
  ...names: string[]
): { name: string; args: readonly ts.Expression[] } | undefined {
  return (ts.getDecorators(node) ?? [])
    .map(({ expression }) => expression)
    .filter(ts.isCallExpression)
    .map((call) => ({ name: call.expression.getText(), args: call.arguments }))
    .find(({ name }) => names.includes(name));
}

/** The value of a literal, or of a constant that holds one. */
export function constant(
  checker: ts.TypeChecker,
  expression: ts.Expression | undefined,
): string | number | undefined {
  const type = expression && checker.getTypeAtLocation(expression);
  return type?.isStringLiteral() || type?.isNumberLiteral() ? type.value : undefined;
}

export function comment(node: ts.Node): string | undefined {
  const written = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
  return ts.getTextOfJSDocComment(written)?.replace(/\s+/g, ' ');
}

/** The declared names of the types that a type node mentions, outermost first, whatever their aliases. */
export function typeNames(checker: ts.TypeChecker, node: ts.Node): string[] {
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  if (!symbol) return node.getChildren().flatMap((child) => typeNames(checker, child));
  return [(symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).name];
}
