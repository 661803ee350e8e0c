#!lua flags=allow-oom
-- Adds projects to the catalog while it has room. A full Redis needs them known, for intake frees memory.
-- KEYS: the catalog. ARGV: the most projects, a name that does not count, then the names.
-- Returns 1 when all of them are in it.
local all = 1
for at = 3, #ARGV do
  local counted = redis.call('ZCARD', KEYS[1]) - (redis.call('ZSCORE', KEYS[1], ARGV[2]) and 1 or 0)
  if counted < tonumber(ARGV[1]) or ARGV[at] == ARGV[2] then
    redis.call('ZADD', KEYS[1], 0, ARGV[at])
  elseif not redis.call('ZSCORE', KEYS[1], ARGV[at]) then
    all = 0
  end
end
return all
