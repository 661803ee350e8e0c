import { inert, inertLines, isApplicationField, type LogLine } from '@bls/protocol';
import { localTime, padded, paint, paintState, widest, type Colour } from '../terminal/index.js';

const COLOURS: Colour[] = ['cyan', 'magenta', 'blue', 'green', 'yellow'];

/** Pods come and go for as long as `--follow` runs. */
const MAX_NAMES = 10_000;
/** Further lines of an entry are indented, so that no message can pass for an entry of its own. */
const INDENT = '    ';

export interface LogLayout {
  /** The projects seen so far; more may come. Null leaves their column out. */
  projects: string[] | null;
  metadata: boolean;
}

export function logFormatter(layout: LogLayout): (line: LogLine) => string {
  const [projectLabel, podLabel] = [labeller([...new Set(layout.projects)].sort()), labeller([])];

  return ({ timestamp, project, level, message, metadata, cut }) => {
    const [first = '', ...rest] = inertLines(message + (cut ? ' [cut]' : ''));
    const { pod } = metadata;
    // The pairs of a text line are both in its message and among its fields.
    const fields = (layout.metadata ? flatten(metadata, '') : []).filter(
      ([name, value]) => isApplicationField(name, value, { metadata }) && !isWrittenIn(message, name, value),
    );
    const inline = fields.filter(([, value]) => !value.includes('\n')).map(assignment);
    const blocks = fields.flatMap(([, value]) => (value.includes('\n') ? inertLines(value) : []));
    const head = [
      paint('dim', localTime(timestamp, true)),
      ...(layout.projects ? [projectLabel(project)] : []),
      ...(layout.metadata && typeof pod === 'string' ? [podLabel(pod)] : []),
      paintState(level, level.toUpperCase().padEnd(5)),
      first,
      ...(inline.length > 0 ? [paint('dim', inline.join(' '))] : []),
    ];
    return [head.join(' '), ...rest, ...blocks.map((line) => paint('dim', line))].join(`\n${INDENT}`);
  };
}

/** Gives each name a colour, and the width of the widest so far. */
function labeller(known: string[]): (name: string) => string {
  const colours = new Map(known.map((name, index) => [name, index]));
  let width = widest(known.map(inert));
  return (name) => {
    if (colours.size >= MAX_NAMES) colours.clear();
    const index = colours.get(name) ?? colours.size;
    colours.set(name, index);
    width = Math.max(width, widest([inert(name)]));
    return paint(COLOURS[index % COLOURS.length], padded(inert(name), width));
  };
}

function isWrittenIn(message: string, name: string, value: string): boolean {
  const words = ` ${message.replace(/\s/g, ' ')} `;
  return [value, `"${value}"`].some((written) => words.includes(` ${name}=${written} `));
}

/** `{ error: { stack } }` becomes `error.stack`. */
function flatten(fields: object, prefix: string): [name: string, value: string][] {
  return Object.entries(fields).flatMap(([name, value]: [string, unknown]) => {
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return flatten(value, `${prefix}${name}.`);
    return [[prefix + name, typeof value === 'string' ? value : JSON.stringify(value)]];
  });
}

function assignment([name, value]: [string, string]): string {
  return inert(`${name}=${/^\S+$/.test(value) ? value : `"${value}"`}`);
}
