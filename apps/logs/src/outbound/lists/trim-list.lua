#!lua flags=allow-oom
-- Removes some of a list's oldest lines, and counts them.
-- KEYS: the list, the state. ARGV: push command, cause, and a mode. For `all` and `shipped`, how many of those lines to
-- keep. For `matching`, the longest line and the oldest lines as they were read, which go only while they are the same.
-- Returns how many were removed, how many of the rest shippers added, and the list's length.
local MOST_AT_ONCE = 2000
local list, state, push, cause, mode = KEYS[1], KEYS[2], ARGV[1], ARGV[2], ARGV[3]
local length = redis.call('LLEN', list)
local shipped = math.min(tonumber(redis.call('HGET', state, 'shipped')) or 0, length)

local count = 0
if mode ~= 'matching' then
  count = math.min((mode == 'all' and length or shipped) - ARGV[4], MOST_AT_ONCE)
else
  local longest = tonumber(ARGV[4])
  for at = 5, #ARGV do
    local line = redis.call('LINDEX', list, push == 'lpush' and -1 - count or count)
    if not line or string.sub(line, 1, longest) ~= string.sub(ARGV[at], 1, longest) then
      break
    end
    count = count + 1
  end
end
if count <= 0 then
  return { 0, shipped, length }
end

shipped = math.max(shipped - count, 0)
redis.call('HSET', state, 'shipped', shipped)
redis.call('HINCRBY', state, 'removed:' .. cause, count)
if push == 'lpush' then
  redis.call('LTRIM', list, 0, -1 - count)
else
  redis.call('LTRIM', list, count, -1)
end
return { count, shipped, length - count }
