#!lua flags=allow-oom
-- Removes some of a list's oldest lines, and counts them.
-- KEYS: the list, the state. ARGV: push command, cause, then for `lines` the number to keep; for `age`
-- the longest line and the oldest lines as they were read, which go only while they are still the same.
-- Returns how many were removed.
local MOST_AT_ONCE = 2000
local list, push, cause = KEYS[1], ARGV[1], ARGV[2]

local count = 0
if cause == 'lines' then
  count = math.min(redis.call('LLEN', list) - ARGV[3], MOST_AT_ONCE)
else
  local longest = tonumber(ARGV[3])
  for at = 4, #ARGV do
    local line = redis.call('LINDEX', list, push == 'lpush' and -1 - count or count)
    if not line or string.sub(line, 1, longest) ~= string.sub(ARGV[at], 1, longest) then
      break
    end
    count = count + 1
  end
end
if count <= 0 then
  return 0
end

redis.call('HINCRBY', KEYS[2], 'removed:' .. cause, count)
if push == 'lpush' then
  redis.call('LTRIM', list, 0, -1 - count)
else
  redis.call('LTRIM', list, count, -1)
end
return count
