#!lua flags=allow-oom
-- Removes earlier groups. KEYS: the groups, the earlier groups' ids. ARGV: ids. Returns nothing.
for _, id in ipairs(ARGV) do
  if redis.call('ZREM', KEYS[2], id) == 1 then
    redis.call('HDEL', KEYS[1], id)
  end
end
