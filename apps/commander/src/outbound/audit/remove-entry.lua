#!lua flags=allow-oom
-- Removes an audit entry, unless it is still open.
-- KEYS: entry, facts, due, then every index that can hold it. ARGV: id.
-- Returns 1 when it was removed.
local id = ARGV[1]
if redis.call('ZSCORE', KEYS[3], id) then
  return 0
end
local facts = redis.call('HGET', KEYS[2], id)
if facts then
  redis.call('HINCRBY', KEYS[2], 'bytes', -facts:match('%d+'))
  redis.call('HDEL', KEYS[2], id)
end
redis.call('UNLINK', KEYS[1])
for index = 4, #KEYS do
  redis.call('ZREM', KEYS[index], id)
end
return 1
