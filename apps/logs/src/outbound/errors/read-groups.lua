#!lua flags=no-writes
-- KEYS: the groups, a set of their ids by a line. ARGV: a line, a time, most groups.
-- Returns the id, the stored text and that line of each group from the line on that was first seen at or after the time.
local found = {}
for _, id in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], ARGV[1], '+inf', 'LIMIT', 0, ARGV[3])) do
  local stored = redis.call('HGET', KEYS[1], id)
  if stored and tonumber(string.match(stored, '^%S+ (%S+)')) >= tonumber(ARGV[2]) then
    table.insert(found, { id, stored, redis.call('ZSCORE', KEYS[2], id) })
  end
end
return found
