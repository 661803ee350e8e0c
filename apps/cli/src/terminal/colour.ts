import { styleText } from 'node:util';

export type Colour = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'dim' | 'bold';

const STATES: [Colour, string[]][] = [
  ['green', ['online', 'succeeded', 'passed', 'ok', 'info']],
  ['yellow', ['degraded', 'unknown', 'partial', 'pending_approval', 'warning', 'warn']],
  ['red', ['offline', 'not ready', 'failed', 'halted', 'refused', 'error']],
  ['dim', ['idle', 'debug', 'skipped', 'pending', 'cancelled', 'stopped']],
];

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb');

export function paint(colour: Colour | undefined, text: string): string {
  return coloured && colour ? styleText(colour, text, { validateStream: false }) : text;
}

/** A status or a level, in the colour that it has everywhere. */
export function paintState(state: string, text = state): string {
  return paint(STATES.find(([, states]) => states.includes(state))?.[0], text);
}
