import { z } from 'zod';

/** YAML reads an unquoted `2024` as a number; where text is wanted, it is that text. */
export const text = z
  .union([z.string(), z.number(), z.boolean()], { error: 'must be text' })
  .transform(String)
  .pipe(z.string().min(1, 'must not be empty'));

/** A list, or its only item alone. */
export function oneOrMany<T extends z.ZodType>(item: T) {
  return z.preprocess((value): unknown => (value === undefined ? value : [value].flat()), z.array(item));
}

/** A check by a function that says what is wrong with a value, if anything is. */
export function noFault<T>(faultOf: (value: T) => string | null | undefined | false) {
  return z.superRefine<T>((value, context) => {
    const fault = faultOf(value);
    if (fault) context.addIssue(fault);
  });
}

export const atMost = (most: number, what: string) =>
  noFault<{ length: number }>(({ length }) => length > most && `must have at most ${most} ${what}`);

export const distinctNames = z.superRefine<{ name: string }[]>((items, context) => {
  const at = items.findIndex(({ name }, index) => items.findIndex((other) => other.name === name) < index);
  if (at >= 0)
    context.addIssue({ code: 'custom', path: [at, 'name'], message: 'is the name of an earlier entry' });
});
