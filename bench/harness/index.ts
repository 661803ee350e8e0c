export { Api } from './api.js';
export { startClickHouse } from './clickhouse.js';
export { freePort, Lab, onPath, type Program } from './lab.js';
export { startRedis, type BenchRedis } from './redis.js';
export { progress, Report, type Row } from './report.js';
export { startService, type BenchService } from './service.js';
export { defineSuite, type Suite } from './define-suite.js';
export {
  atLeast,
  atMost,
  count,
  megabytes,
  millis,
  percent,
  times,
  under,
  wallAndCpu,
  type Target,
} from './targets.js';
export {
  median,
  percentile,
  sideBySide,
  throughput,
  timed,
  until,
  type Contender,
  type Measured,
} from './timing.js';
export { cpuMillis, peakResidentBytes, residentBytes, type Process } from './usage.js';
