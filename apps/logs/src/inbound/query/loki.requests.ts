import { LOKI_LIMITS, parseDuration, parseInstant, SECOND } from '@bls/domain';
import { AtMostOnce, IsChoice, IsCount, ONCE, Repeatable } from '@bls/service-kit';
import { applyDecorators } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { Transform } from 'class-transformer';
import { IsNumber, IsOptional, IsString, Min } from 'class-validator';

/** Nanoseconds that are not a whole millisecond become a half, so that a range can tell which side they are on. */
function timeOf(text: string): number | null {
  if (/^\d{11,}$/.test(text)) return Number(text.slice(0, -6)) + (text.endsWith('000000') ? 0 : 0.5);
  return /^\d{1,10}(\.\d*)?$/.test(text) ? Math.round(Number(text) * SECOND) : parseInstant(text);
}

const lengthOf = (text: string) =>
  /^[\d.]+$/.test(text) ? Math.round(Number(text) * SECOND) : parseDuration(text);

function IsMillis(read: (text: string) => number | null, min: number, allowed: string): PropertyDecorator {
  const message = `$property must be ${allowed}`;
  return applyDecorators(
    Transform(({ value }) => (value === '' ? undefined : (read(String(value)) ?? false))),
    IsOptional(),
    IsNumber({}, { message }),
    Min(min, { message }),
    ApiProperty({ type: 'string', required: false }),
  );
}

const IsTime = () =>
  IsMillis(timeOf, 0, 'nanoseconds or seconds since 1970, or a time such as 2026-03-01T08:15:00Z');
const IsLength = () =>
  IsMillis(lengthOf, 1, 'a number of seconds or a duration such as 15s, of at least 1ms');

class LokiTimes {
  @IsTime()
  start?: number;

  @IsTime()
  end?: number;

  /** How far back `start` is when it is absent: an hour by default. */
  @IsLength()
  since?: number;
}

export class LokiLabelsQuery extends LokiTimes {
  /** A selector. */
  @AtMostOnce()
  query?: string;
}

export class LokiSeriesQuery extends LokiTimes {
  /** Selectors. May repeat. */
  @Repeatable()
  'match[]'?: string[];

  /** The same as `match[]`. */
  @Repeatable()
  match?: string[];
}

export class LokiQuery extends LokiTimes {
  /** LogQL. */
  @IsString(ONCE)
  query!: string;

  /** The most lines wanted; for a volume, the most series. */
  @IsCount(1, LOKI_LIMITS.lines)
  limit: number = 100;

  @IsChoice(['backward', 'forward'])
  direction: 'backward' | 'forward' = 'backward';

  @IsLength()
  step?: number;
}

export class LokiInstantQuery extends LokiQuery {
  @IsTime()
  time?: number;
}

export class LokiVolumeQuery extends LokiQuery {
  /** The labels to group by, with commas between them. */
  @AtMostOnce()
  targetLabels?: string;

  @IsChoice(['series'])
  aggregateBy: string = 'series';
}

export class LokiTailQuery extends LokiQuery {
  /** It has no effect: lines are sent as they arrive. */
  @IsCount(0, 5)
  delay_for: number = 0;
}
