-- Reads the oldest lines of staging. When it is empty, first renames the producer's list to it, which is
-- safe from the producer's own LTRIM. Follows block-keys.lua and read-span.lua.
-- ARGV: push command, most lines, most bytes, longest line.
-- Returns the claim, its time, the first line's number and the lines; nothing when no line waits.
if redis.call('EXISTS', staging) == 0 then
  if redis.call('TYPE', list).ok ~= 'list' then
    return {}
  end
  local time = redis.call('TIME')
  local micros = time[1] * 1000000 + time[2]
  local claimedAt = math.max(math.floor(micros / 1000), stateNumber('claimedAt'))
  redis.call('HSET', state, 'claim', digits(micros), 'claimedAt', digits(claimedAt), 'push', ARGV[1])
  redis.call('RENAME', list, staging)
  redis.call('PERSIST', staging)
end
if stateNumber('next') == 0 then
  -- Numbers start at the clock, so none is used again after Redis was emptied.
  local time = redis.call('TIME')
  local origin = digits(time[1] * 1000000 + time[2])
  redis.call('HSET', state, 'origin', origin, 'first', origin, 'settled', origin, 'next', origin)
  redis.call('HSETNX', state, 'claim', origin)
  redis.call('HSETNX', state, 'claimedAt', digits(time[1] * 1000))
  redis.call('HSETNX', state, 'push', ARGV[1])
end

local claim, claimedAt, next, push = unpack(redis.call('HMGET', state, 'claim', 'claimedAt', 'next', 'push'))
local count = math.min(redis.call('LLEN', staging), tonumber(ARGV[2]))
return { claim, claimedAt, next, readRun(staging, push, 0, count, 1, tonumber(ARGV[3]), tonumber(ARGV[4])) }
