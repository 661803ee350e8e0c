import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { count, type Target } from './targets.js';

export interface Row {
  measure: string;
  /** The baseline's or the peer's figure. */
  theirs?: string;
  ours: string;
  /** A row without one is for information. */
  target?: Target;
}

interface Table {
  title: string;
  /** The heading of the `theirs` column; without it there is no such column. */
  against?: string;
  rows: Row[];
  notes: string[];
}

/** Goes to the terminal, so that the standard output is Markdown alone. */
export function progress(step: string): void {
  console.error(`[${Math.round(performance.now() / 1000)} s] ${step}`);
}

export class Report {
  private readonly tables: Table[] = [];
  private readonly loadAtStart = loadavg()[0] ?? 0;

  constructor(
    private readonly suite: string,
    private readonly flags: Record<string, number | string>,
  ) {}

  /** Begins a table, which takes the rows and notes that follow. */
  table(title: string, against?: string): void {
    this.tables.push({ title, against, rows: [], notes: [] });
  }

  row(row: Row): void {
    this.current().rows.push(row);
    progress([row.measure, row.theirs, row.ours, row.target?.value].filter(Boolean).join(' | '));
  }

  note(text: string): void {
    this.current().notes.push(text);
  }

  leftOut(peer: string, reason = 'It is not on PATH'): void {
    this.table(peer);
    this.note(`${reason}, so it was left out of this run.`);
  }

  toMarkdown(): string {
    const flags = Object.entries(this.flags).map(([name, value]) => `${name} ${value.toLocaleString('en')}`);
    const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${count(totalmem() / 2 ** 30)} GB`;
    const conditions = `${machine}, Node ${process.versions.node}, load average ${count(this.loadAtStart)} at the start`;
    const heading = `\`npm run bench -- ${this.suite}\` (${flags.join(', ')}) on ${conditions}.`;
    return [heading, ...this.tables.flatMap(paragraphsOf)].join('\n\n');
  }

  private current(): Table {
    const table = this.tables.at(-1);
    if (!table) throw new Error('Begin a table before adding to it.');
    return table;
  }
}

function paragraphsOf({ title, against, rows, notes }: Table): string[] {
  const line = (measure: string, theirs: string, ...rest: string[]) => {
    const cells = [measure, ...(against ? [theirs] : []), ...rest];
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  };
  const lines = [
    line('Measure', against ?? '', 'Ours', 'Result', 'Target', 'Verdict'),
    line('---', '---', '---', '---', '---', '---'),
    ...rows.map(({ measure, theirs = '', ours, target }) => {
      const verdict = target
        ? [target.value, target.wanted, target.met ? 'met' : '**missed**']
        : ['', '', ''];
      return line(measure, theirs, ours, ...verdict);
    }),
  ];
  return [`### ${title}`, ...(rows.length > 0 ? [lines.join('\n')] : []), ...notes];
}
