#!lua flags=no-writes
-- KEYS: the groups, the earlier groups' ids by last line. ARGV: most groups.
-- Returns the id, the stored text and the last line of each earlier group.
local found = {}
for _, id in ipairs(redis.call('ZRANGE', KEYS[2], 0, ARGV[1] - 1)) do
  local stored = redis.call('HGET', KEYS[1], id)
  if stored then
    table.insert(found, { id, stored, redis.call('ZSCORE', KEYS[2], id) })
  end
end
return found
