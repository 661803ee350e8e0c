import { pairs, type Fields, type Service } from '../data/containers.js';

export interface Shape {
  projects: number;
  /** Characters that are added to each message. */
  padding: number;
  /** How many different keys the lines have, beside the usual ones. */
  keys: number;
}

const STEPS = ['fetch', 'decode', 'resize', 'store', 'notify'];
const OUTCOMES = ['转码完成', '封面已生成', '审核通过', '存储空间不足'];

/** A video platform, which the other suites do not have. Its projects print JSON, logfmt and Chinese text in turn. */
export function sweepServices({ projects, padding, keys }: Shape): Service[] {
  return Array.from({ length: projects }, (_, at) => ({
    name: `video-${at}`,
    shipper: (['fluent-bit', 'loki', 'otlp'] as const)[at % 3] ?? 'otlp',
    pods: 5,
    weight: 1,
    print({ random, time, traceId, userId }) {
      const level = random.chance(0.01) ? 'error' : 'info';
      const step = random.pick(STEPS);
      const words =
        level === 'error'
          ? `${step} failed: broker-${random.below(6)}.kafka:9092 is unreachable`
          : `${step} took ${1 + random.skewed(3000)}ms`;
      const message = `${words} ${random.pick(OUTCOMES)} ${random.digits(padding - 1, 36)}`.trimEnd();
      const fields: Fields = { step, frames: random.skewed(9000), viewer: userId, job: traceId };
      if (keys > 1) fields[`flag_${random.below(keys)}`] = random.below(2);
      const stamp = time.toISOString();
      const text = [
        () => JSON.stringify({ ts: stamp, level, msg: message, ...fields }),
        () => pairs({ ts: stamp, level, msg: message, ...fields }),
        () => `${stamp} [${level.toUpperCase()}] ${message} ${pairs(fields)}`,
      ][at % 3]?.();
      return { text: text ?? '', level, message, fields };
    },
  }));
}
