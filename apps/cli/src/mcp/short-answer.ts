import { iso } from '@bls/protocol';

const [LONGEST_TEXT, LONGEST_ANSWER] = [1000, 100_000];
/** The keys under which the API gives milliseconds since 1970. */
const TIME_KEY = /^(?:at|start|until)$|[a-z](?:At|Since|Until)$/;

type Note = string | false | undefined;

export interface Reading {
  /** Why the console could not answer in full. */
  partial: Note[];
  /** What was left out to keep the answer short. */
  cut: Note[];
  [key: string]: unknown;
}

/** JSON that starts with what it lacks, and has times that a model can read. */
export function shortAnswer({ partial, cut, ...rest }: Reading): string {
  const notes = (all: Note[]) => (all.some(Boolean) ? all.filter(Boolean) : undefined);
  const text = JSON.stringify(
    { partial: notes(partial), cut: notes(cut), ...rest },
    (key, value: unknown) => {
      if (typeof value === 'number')
        return TIME_KEY.test(key) && value > 1e12 && value < 1e13 ? iso(value) : value;
      if (typeof value !== 'string' || value.length <= LONGEST_TEXT || key === 'nextCursor') return value;
      return `${value.slice(0, LONGEST_TEXT)}… [cut: ${value.length - LONGEST_TEXT} more characters]`;
    },
  );
  if (text.length <= LONGEST_ANSWER) return text;
  throw new Error(`The answer has over ${LONGEST_ANSWER} characters. Lower limit, or use a longer step.`);
}
