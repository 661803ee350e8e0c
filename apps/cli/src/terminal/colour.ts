import { styleText } from 'node:util';

export type Colour = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'dim' | 'bold';

const STATE_COLOURS = new Map<string, Colour>([
  ...['online', 'succeeded', 'passed', 'ok', 'info'].map((state) => [state, 'green'] as const),
  ...['degraded', 'unknown', 'pending_approval', 'warning', 'warn'].map(
    (state) => [state, 'yellow'] as const,
  ),
  ...['offline', 'failed', 'halted', 'refused', 'error'].map((state) => [state, 'red'] as const),
  ...['idle', 'debug', 'skipped', 'pending', 'cancelled'].map((state) => [state, 'dim'] as const),
]);

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');

export function paint(colour: Colour | undefined, text: string): string {
  return coloured && colour ? styleText(colour, text, { validateStream: false }) : text;
}

/** A status or a level, in the colour that it has everywhere. */
export function paintState(state: string, text = state): string {
  return paint(STATE_COLOURS.get(state), text);
}
