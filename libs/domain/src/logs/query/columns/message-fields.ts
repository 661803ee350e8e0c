import { TEMPLATE_VARIABLE } from '@bls/protocol';
import { addressesIn } from '../../line/addresses.js';
import { plainText } from '../../line/colour.js';
import { memoized } from '../../line/errors/memoized.js';
import { joinVariables, messageTemplate } from '../../line/errors/message-template.js';
import { searchableText } from '../../line/searchable-text.js';
import { ColumnBuilder } from '../../storage/segments/column-builder.js';
import { MESSAGE } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment } from '../../storage/segments/segment.js';
import { HOLE, textReader } from '../../storage/segments/text-templates.js';
import type { Coded } from './group-rows.js';
import { rowsOfAny, type Rows } from './rows.js';
import { TemplateTest } from './template-test.js';
import { ColumnTest, containing } from './value-test.js';

const READ_LENGTH = 500;
const TEMPLATE_LENGTH = 200;

/** A field that is worked out from the message when a question names it. */
export interface MessageField {
  reads: (column: ColumnSummary) => boolean;
  read(segment: Segment, rows: Rows): Coded & { textsAt(code: number): string[] };
}

/** With `wanted`, a row that cannot have one of those values may be given none. */
export function messageField(name: string, wanted?: readonly string[]): MessageField | undefined {
  const field = name.toLowerCase();
  return field === 'template' ? TEMPLATE : field === 'address' ? addressField(wanted) : undefined;
}

const templateOf = memoized((stored) => {
  const text = messageTemplate(plainText(stored).replaceAll(HOLE, '0'));
  // An error's template keeps status codes and hosts. Here their digits were holes, and so are not known.
  return joinVariables(text.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? TEMPLATE_VARIABLE : word)))
    .slice(0, TEMPLATE_LENGTH)
    .toWellFormed();
});

/** It is worked out once for each stored template, and reads none of the holes. */
const TEMPLATE: MessageField = {
  reads: ({ name }) => name === MESSAGE.template,
  read(segment) {
    const { codes, values } = segment.column(MESSAGE.template);
    const firstLine = (code: number) =>
      values.at(code).trimStart().slice(0, READ_LENGTH).split('\n', 1).join();
    return { codes, count: values.count, textsAt: (code) => [templateOf(firstLine(code))] };
  },
};

function addressField(wanted: readonly string[] | undefined): MessageField {
  const tests = wanted?.map((text) => new TemplateTest(new ColumnTest(containing(text)), MESSAGE));
  return {
    reads: ({ isInText }) => isInText,
    read(segment, rows) {
      const builder = new ColumnBuilder('', segment.summary.count);
      const messageAt = textReader(segment, MESSAGE);
      for (const row of tests ? rowsOfAny(rows, tests, (test, among) => test.select(segment, among)) : rows) {
        const hosts = addressesIn(searchableText(messageAt(row)));
        if (hosts.length > 0) builder.set(row, hosts.join(' '));
      }
      const { codes, values } = builder.finish(segment.summary.count) ?? segment.column('');
      return { codes, count: values.count, textsAt: (code) => values.at(code).split(' ') };
    },
  };
}
