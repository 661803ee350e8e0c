import type { TextColumns } from '../../storage/segments/column-names.js';
import type { ColumnSummary, Segment } from '../../storage/segments/segment.js';

const LIST_BYTES = 200;

/** Which columns fill the holes of a segment's templates. */
export interface TemplateHoles {
  /** By the code of the column `holes`: the column of each hole. */
  lists: ColumnSummary[][];
  /** For each column that fills a hole: 1 for the code of each list that has it. */
  uses: Map<ColumnSummary, Uint8Array>;
  /** Each template's code with each list's code that a row has beside it, as `template * 2 ** 16 + list`. */
  pairs: Uint32Array;
  byteLength: number;
}

export function templateHolesOf(segment: Segment, names: TextColumns): TemplateHoles {
  return segment.derived.get(names.holes, () => readHoles(segment, names));
}

function readHoles(segment: Segment, names: TextColumns): TemplateHoles {
  const [templates, holes] = [segment.column(names.template), segment.column(names.holes)];
  const byName = new Map(segment.summary.columns.map((column) => [column.name, column]));
  const columnsIn = (list: string) => list.split('\n').map((name) => byName.get(name) as ColumnSummary);
  const lists = [[], ...holes.values.all().map(columnsIn)];
  const listsWith = (column: ColumnSummary) =>
    Uint8Array.from(lists, (list) => Number(list.includes(column)));
  const uses = new Map(Array.from(new Set(lists.flat()), (column) => [column, listsWith(column)]));
  const pairs = distinctPairs(templates.codes, holes.codes, templates.values.count);
  return { lists, uses, pairs, byteLength: pairs.byteLength + lists.length * (uses.size + LIST_BYTES) };
}

function distinctPairs(templates: Uint16Array, lists: Uint16Array, count: number): Uint32Array {
  const [pairs, lastLists] = [new Set<number>(), new Uint16Array(count + 1)];
  for (let row = 0; row < templates.length; row++) {
    const template = templates[row] as number;
    const list = lists[row] as number;
    if (list !== 0 && list !== lastLists[template])
      pairs.add(template * 2 ** 16 + (lastLists[template] = list));
  }
  return new Uint32Array(pairs);
}
