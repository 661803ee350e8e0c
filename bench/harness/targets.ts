type Format = (value: number) => string;

export interface Target {
  /** The figure that is judged, such as `112×`. */
  value: string;
  wanted: string;
  met: boolean;
}

/** Three significant digits; whole numbers from 1,000 up. */
export const count: Format = (value) =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export const millis: Format = (value) => `${count(value)} ms`;
export const times: Format = (ratio) => `${count(ratio)}×`;
export const percent: Format = (share) => `${count(share * 100)}%`;
export const megabytes: Format = (bytes) => `${count(bytes / 2 ** 20)} MB`;

export const wallAndCpu = ({ wallMs, cpuMs }: { wallMs: number; cpuMs: number }): string =>
  `${millis(wallMs)} (CPU ${count(cpuMs)})`;

/** `meaning` follows both figures: `atLeast(112, 100, times, 'faster')`. */
export function atLeast(value: number, bound: number, format: Format, meaning = ''): Target {
  return judged('at least', value >= bound, value, bound, format, meaning);
}

export function atMost(value: number, bound: number, format: Format, meaning = ''): Target {
  return judged('at most', value <= bound, value, bound, format, meaning);
}

export function under(value: number, bound: number, format: Format, meaning = ''): Target {
  return judged('under', value < bound, value, bound, format, meaning);
}

function judged(
  relation: string,
  met: boolean,
  value: number,
  bound: number,
  format: Format,
  meaning: string,
): Target {
  return { value: `${format(value)} ${meaning}`.trim(), wanted: `${relation} ${format(bound)}`, met };
}
