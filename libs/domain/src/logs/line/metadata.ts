import type { LineMetadata, ParsedLine } from './mapped-line.js';

export function setField(metadata: LineMetadata, key: string, value: unknown): void {
  if (key === '__proto__')
    Object.defineProperty(metadata, key, { value, enumerable: true, configurable: true, writable: true });
  else metadata[key] = value;
}

/** The first value of a name is shown. A later one that differs can still be searched for, and gives false. */
export function addField(line: ParsedLine, key: string, value: unknown): boolean {
  if (!Object.hasOwn(line.metadata, key)) setField(line.metadata, key, value);
  else if (line.metadata[key] !== value) {
    addUnshown(line, { [key]: value });
    return false;
  }
  return true;
}

/** Gives whether all of them are shown. */
export function addFields(line: ParsedLine, fields: LineMetadata): boolean {
  let areShown = true;
  for (const key in fields) areShown = addField(line, key, fields[key]) && areShown;
  return areShown;
}

export function addUnshown(line: ParsedLine, fields: LineMetadata): void {
  (line.unshown ??= []).push(fields);
}
