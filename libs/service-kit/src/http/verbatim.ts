import { Transform } from 'class-transformer';

const originals = new WeakMap<object, unknown>();

/** class-transformer takes a key named `constructor` for a class and throws, so it gets a copy without any. */
export function transformable(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(transformable);
  const entries = Object.entries(value).filter(([key]) => key !== 'constructor');
  const copy = Object.fromEntries(entries.map(([key, inner]) => [key, transformable(inner)]));
  originals.set(copy, value);
  return copy;
}

/** Keeps a field of free-form JSON exactly as it was sent. */
export function Verbatim(): PropertyDecorator {
  return Transform(({ obj, key }) => ((originals.get(obj as object) ?? obj) as Record<string, unknown>)[key]);
}
