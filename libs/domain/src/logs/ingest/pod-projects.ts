import { endOfBrackets } from '../../text/index.js';

/** With no opening quote, because a search is fastest when its first character is rare. */
const POD_KEY = 'kubernetes":{';
const MOST_WITH_ONE_START = 16;

/**
 * Remembers the project of each pod in a body by the text of its metadata, so that only a pod's first line is parsed.
 * Inside a JSON string a quote is escaped, so what an application printed is never taken for that text.
 */
export class PodProjects {
  /** By the text up to the first closing brace. The containers of one pod can share that. */
  private readonly known = new Map<string, { text: string; project: string }[]>();

  find(line: string): string | undefined {
    const start = line.indexOf(POD_KEY);
    const pods = start < 0 ? undefined : this.known.get(startOf(line, start));
    const pod = pods?.find(({ text }) => line.slice(start, start + text.length) === text);
    // A shipper that lifts the application's fields can give a line two such objects.
    return pod && !line.includes(POD_KEY, start + pod.text.length) ? pod.project : undefined;
  }

  /** For a line that has been parsed, and has a pod's metadata at its top. Gives the project. */
  add(line: string, project: string): string {
    const start = line.indexOf(POD_KEY);
    if (start < 0 || line.includes(POD_KEY, start + 1)) return project;
    const key = startOf(line, start);
    const pod = { text: line.slice(start, endOfBrackets(line, start + POD_KEY.length - 1)), project };
    this.known.set(key, [pod, ...(this.known.get(key) ?? [])].slice(0, MOST_WITH_ONE_START));
    return project;
  }
}

function startOf(line: string, start: number): string {
  return line.slice(start, line.indexOf('}', start));
}
