import { z } from 'zod';

/** YAML reads an unquoted `2024` as a number; where text is wanted, it is that text. */
export const text = z
  .union([z.string(), z.number(), z.boolean()], { error: 'must be text' })
  .transform(String)
  .pipe(z.string().min(1, 'must not be empty'));

/** A list, or its only item alone. */
export function oneOrMany<T extends z.ZodType>(item: T) {
  return z.preprocess(
    (value): unknown => (Array.isArray(value) || value === undefined ? value : [value]),
    z.array(item),
  );
}
