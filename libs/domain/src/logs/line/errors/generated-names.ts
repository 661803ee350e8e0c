import { TEMPLATE_VARIABLE as VARIABLE } from '@bls/protocol';

/** What a framework adds to the name of a class for which it makes a proxy or a lambda. */
export const GENERATED_CLASS =
  /_?\$(?:\$|HibernateProxy|MockitoMock|ByteBuddy|auxiliary|Proxy\d)[\w$]*(?:\/0x[\da-f]+|\/\d+)?/;

/** A bundler's hash or number in the name of a script: webpack writes hexadecimal, and Rollup eight characters of base64. */
const CHUNK =
  /(?<=^|[-./~\s('"])(?:(?:\d+[-.])?[\da-f]{6,40}|[\w-]{8}|\d+)(?=(?:\.(?:chunk|bundle|min))?\.(?:[cm]?js|css)\b)/g;
const WORDS = /^(?:[a-z_-]+|(?:[A-Z]?[a-z]{3,}[-_]?){1,2}\d?)$/;
const GENERATED_CLASSES = new RegExp(GENERATED_CLASS, 'g');

/** The text with `<*>` for the parts of names that change with each build or start. */
export function withoutGeneratedNames(text: string): string {
  const plain = text.includes('$') ? text.replace(GENERATED_CLASSES, () => `$${VARIABLE}`) : text;
  return /\.(?:[cm]?js|css)/.test(plain)
    ? plain.replace(CHUNK, (name) => (WORDS.test(name) ? name : VARIABLE))
    : plain;
}
