import { errorGroupOf, instanceOf, versionOf, type CopiedLine, type CopyBatch } from '@bls/domain';
import { cutHoles } from './raw-holes.js';
import { RowBinaryWriter } from './row-binary-writer.js';
import { nameOf, RowFields, type Field } from './row-fields.js';
import { FIELD_COLUMNS, pairsIn, searchedText } from './row-layout.js';

const MAX_KEEP_DAYS = 36_500;

/** Writes a batch's lines in the order of `COLUMNS`. */
export class RowWriter {
  readonly writer = new RowBinaryWriter();

  private readonly rowFields = new RowFields();
  private readonly columns = FIELD_COLUMNS.map((): Field[] => []);

  constructor(private readonly batch: CopyBatch) {}

  add({ project, number, arrivedAt, bytes, reading, mapped }: CopiedLine): void {
    const { writer, batch } = this;
    const { id, time, level, message, metadata } = mapped;
    const { fields, texts, keys, envelope } = this.rowFields.of(mapped, bytes.length);
    const searched = searchedText(message);
    const text = searched + texts;
    const [raw, group] = [cutHoles(bytes, id, text), errorGroupOf(mapped)];
    writer.text(project);
    writer.int64(number);
    writer.int64(arrivedAt);
    writer.int64(Math.floor(time ?? arrivedAt));
    writer.text(level);
    writer.nullableText(id);
    writer.text(group?.id ?? '');
    writer.text(group?.template ?? '');
    writer.text((group && instanceOf(metadata)) ?? '');
    writer.text((group && versionOf(metadata)) ?? '');
    if (raw === null) writer.bytes(bytes);
    else writer.text(raw);
    writer.text(reading);
    writer.uint16(batch.day);
    writer.uint16(Math.min(batch.keepDays, MAX_KEEP_DAYS));
    writer.int64(batch.generation ?? 0);
    writer.int64(raw === null ? 0 : bytes.length - Buffer.byteLength(raw));
    writer.text(text);
    writer.text(searched === message ? '' : message);
    writer.text(pairsIn(text));
    writer.text(keys);
    writer.bytes(envelope);
    this.addFields(fields);
  }

  private addFields(fields: readonly Field[]): void {
    const { writer, columns } = this;
    for (const field of fields) columns[field.path.column]?.push(field);
    for (const column of columns) {
      writer.length(column.length);
      if (column.length === 0) continue;
      // A query takes the first path that fits a name, and that must be the shortest.
      if (column.length > 1) column.sort((a, b) => byLengthAndAlphabet(a.path.path, b.path.path));
      for (const field of column) {
        writer.bytes(nameOf(field));
        writer.text(field.text);
        writer.float64(field.number);
      }
      column.length = 0;
    }
  }
}

const byLengthAndAlphabet = (a: string, b: string) => a.length - b.length || Number(a > b) - Number(a < b);
