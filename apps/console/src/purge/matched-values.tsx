import { formatCount, type PurgePreview } from '@bls/protocol';
import { Notice, Table } from '../controls/index.js';
import { words } from './words.js';

/** A few samples can hide that a query also takes another person's lines. These counts show it. */
export function MatchedValues({ values, otherValues, unfinished }: PurgePreview) {
  return (
    <>
      {unfinished && <Notice tone="warn">{words.unfinished}</Notice>}
      {values.length > 0 && (
        <Table
          label={words.values}
          rows={values}
          columns={[
            { title: words.project, cell: ({ project }) => project },
            { title: words.field, cell: ({ field }) => field || words.inText },
            { title: words.value, className: 'breakable', cell: ({ value }) => value },
            { title: words.valueLines, className: 'number', cell: ({ lines }) => formatCount(lines) },
          ]}
        />
      )}
      {otherValues > 0 && <Notice tone="warn">{words.otherValues(otherValues)}</Notice>}
    </>
  );
}
