#!lua
-- Appends lines as a producer would, unless this batch was appended before or the list is full.
-- KEYS: the list, the recent batches. ARGV: push command, longest list, batch name or '', then the lines.
-- Returns 'appended', 'repeated' or 'full'.
local REMEMBERED_BATCHES, REMEMBERED_SECONDS = 10000, 3600
local list, batches, batch = KEYS[1], KEYS[2], ARGV[3]
if batch ~= '' and redis.call('ZSCORE', batches, batch) then
  return 'repeated'
end
if redis.call('LLEN', list) >= tonumber(ARGV[2]) then
  return 'full'
end

redis.call(ARGV[1], list, unpack(ARGV, 4))
if batch ~= '' then
  local time = redis.call('TIME')
  redis.call('ZADD', batches, time[1] + time[2] / 1000000, batch)
  redis.call('ZREMRANGEBYRANK', batches, 0, -REMEMBERED_BATCHES - 1)
  redis.call('EXPIRE', batches, REMEMBERED_SECONDS)
end
return 'appended'
