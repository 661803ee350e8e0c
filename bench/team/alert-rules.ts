export const ALERT_RULES = [
  { below: 1 },
  { query: 'level:error', above: 1e6 },
  { stat: 'p95(durationMs)', above: 1e6 },
  { query: 'status:>=500', above: 1e6 },
  { query: 'level:error timeout', above: 1e6 },
  { query: '"slow call" OR declined', above: 1e6 },
  { query: 'completed', stat: 'avg(durationMs)', above: 1e6 },
  { query: 'level:warn', stat: 'distinct(userId)', above: 1e6 },
  { query: '/time(d )?out/', above: 1e6 },
  { query: 'OutOfMemoryError', above: 0 },
].map((rule, at) => ({ name: `rule ${at}`, window: '5m', ...rule }));
