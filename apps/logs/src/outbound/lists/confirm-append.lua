#!lua flags=allow-oom
-- Follows a push in one transaction, and takes it back if its batch was appended before or the list was full.
-- Lines that pass through a script cost Redis three times as much.
-- KEYS: the list, the recent batches, the state.
-- ARGV: push command, how many lines it pushed, longest list, batch name or '', 1 to count them as shipped.
-- Returns 'appended', 'repeated' or 'full'.
local REMEMBERED_BATCHES, REMEMBERED_SECONDS = 10000, 86400
-- Most retries come within ten minutes, and shippers may send more batches than that meanwhile.
local RETRY_SECONDS, MOST_BATCHES = 600, 100000
local list, batches, state = unpack(KEYS)
local pushed, batch = tonumber(ARGV[2]), ARGV[4]

local before = redis.call('LLEN', list) - pushed
local isRepeated = batch ~= '' and redis.call('ZSCORE', batches, batch)
if isRepeated or before >= tonumber(ARGV[3]) then
  if ARGV[1] == 'lpush' then
    redis.call('LTRIM', list, pushed, -1)
  else
    redis.call('LTRIM', list, 0, -1 - pushed)
  end
  return isRepeated and 'repeated' or 'full'
end

if ARGV[5] == '1' then
  redis.call('HSET', state, 'shipped', math.min(tonumber(redis.call('HGET', state, 'shipped')) or 0, before) + pushed)
end
if batch ~= '' then
  local time = redis.call('TIME')
  redis.call('ZADD', batches, time[1] + time[2] / 1000000, batch)
  local function olderThan(seconds)
    return redis.call('ZCOUNT', batches, '-inf', time[1] - seconds)
  end
  local count = redis.call('ZCARD', batches)
  local old = math.max(math.min(count - REMEMBERED_BATCHES, olderThan(RETRY_SECONDS)), olderThan(REMEMBERED_SECONDS))
  local forgotten = math.max(math.min(old, 100), count - MOST_BATCHES)
  if forgotten > 0 then
    redis.call('ZREMRANGEBYRANK', batches, 0, forgotten - 1)
  end
  -- A `volatile-*` policy evicts any key that has a TTL, as this one had in format 2.
  redis.call('PERSIST', batches)
end
return 'appended'
