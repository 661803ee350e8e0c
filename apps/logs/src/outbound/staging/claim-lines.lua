-- Reads the oldest lines of staging, and the open events. When staging is empty, first renames the producer's
-- list to it, which is safe from the producer's own LTRIM. Follows block-keys.lua and read-span.lua.
-- ARGV: push command, most lines, most bytes, longest line, the silence that ends an open event, and 1 when the
-- caller has reconnected since its last claim.
-- Returns the claim, its time, the first line's number, the lines, the length of staging, the open events and the push
-- command of staging; nothing when nothing is due.
local SMALL_CLOCK_STEP = 5000
local hasList = redis.call('TYPE', list).ok == 'list'
local openEvents = redis.call('LLEN', open)
-- A claim for open events alone is repeated as it was, so that they get the same numbers after a crash.
local isClosing = openEvents > 0 and redis.call('HEXISTS', state, 'closing') == 1
local isNew = redis.call('EXISTS', staging) == 0 and not isClosing
if isNew and not hasList and openEvents == 0 then
  return {}
end

local time = redis.call('TIME')
local micros = time[1] * 1000000 + time[2]
local now = math.floor(micros / 1000)
-- Arrivals keep their order when the clock is corrected a little. After a large step back, the new time is the true one.
if stateNumber('claimedAt') - now <= SMALL_CLOCK_STEP then
  now = math.max(now, stateNumber('claimedAt'))
end
if isNew and not hasList and math.abs(now - stateNumber('openSilentSince')) < tonumber(ARGV[5]) then
  return {}
end

-- Some managed services refuse INFO in a script. There, a new connection is the only sign of another server.
local info = redis.pcall('INFO', 'server')
local runId = type(info) == 'string' and string.match(info, 'run_id:(%x+)')
if not runId and ARGV[6] == '1' then
  redis.call('HDEL', state, 'server')
end
if isNew or stateNumber('next') == 0 then
  local server = runId or 'unnamed'
  -- Another server, or this one before it was emptied, may have given out numbers that are not known here.
  -- Going on from the clock uses none of them again, so no tail takes a new line for one that it has passed.
  if redis.call('HGET', state, 'server') ~= server then
    local next = digits(math.max(micros, stateNumber('next')))
    redis.call('HSET', state, 'server', server, 'runFrom', next, 'settled', next, 'next', next)
    redis.call('HSETNX', state, 'origin', next)
    redis.call('HSETNX', state, 'first', next)
  end
  redis.call('HSET', state, 'claim', digits(micros), 'claimedAt', digits(now), 'push', ARGV[1])
end
if isNew and hasList then
  redis.call('RENAME', list, staging)
  redis.call('PERSIST', staging)
elseif isNew then
  redis.call('HSET', state, 'closing', 1)
end

local claim, claimedAt, next, push = unpack(redis.call('HMGET', state, 'claim', 'claimedAt', 'next', 'push'))
local staged = redis.call('LLEN', staging)
local count = math.min(staged, tonumber(ARGV[2]))
local lines = count > 0 and readRun(staging, push, 0, count, 1, tonumber(ARGV[3]), tonumber(ARGV[4])) or {}
return { claim, claimedAt, next, lines, staged, redis.call('LRANGE', open, 0, openEvents), push }
