import type { LogLine } from '@bls/protocol';
import { paint, paintState, type Colour } from '../terminal/colour.js';
import { inert, inertLines } from '../terminal/inert-text.js';
import { localTime } from '../terminal/local-time.js';
import { padded, widest } from '../terminal/table.js';

const PROJECT_COLOURS: Colour[] = ['cyan', 'magenta', 'blue', 'green', 'yellow'];

/** Further lines of an entry are indented, so that no message can pass for an entry of its own. */
const INDENT = '    ';

export interface LogLayout {
  /** The projects seen so far; more may come. Null leaves their column out. */
  projects: string[] | null;
  metadata: boolean;
}

export function logFormatter(layout: LogLayout): (line: LogLine) => string {
  const projects = [...new Set(layout.projects)].sort();
  let width = widest(projects.map(inert));

  const label = (project: string) => {
    if (!projects.includes(project)) width = Math.max(width, widest([inert(project)]));
    const index = projects.includes(project) ? projects.indexOf(project) : projects.push(project) - 1;
    return paint(PROJECT_COLOURS[index % PROJECT_COLOURS.length], padded(inert(project), width));
  };

  return ({ timestamp, project, level, message, metadata, cut }) => {
    const [first = '', ...rest] = inertLines(message + (cut ? ' [cut]' : ''));
    const fields = layout.metadata ? flatten(metadata, '') : [];
    const inline = fields.filter(([, value]) => !value.includes('\n')).map(assignment);
    const blocks = fields
      .filter(([, value]) => value.includes('\n'))
      .flatMap(([, value]) => inertLines(value));
    const head = [
      paint('dim', localTime(timestamp, 'milliseconds')),
      ...(layout.projects ? [label(project)] : []),
      paintState(level, level.toUpperCase().padEnd(5)),
      first,
      ...(inline.length > 0 ? [paint('dim', inline.join(' '))] : []),
    ];
    return [head.join(' '), ...rest, ...blocks.map((line) => paint('dim', line))].join(`\n${INDENT}`);
  };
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
