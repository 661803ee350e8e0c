#!lua flags=allow-oom
-- Removes the template of every group. KEYS: the groups, then sets of their ids. ARGV: most groups. Returns nothing.
for set = 2, #KEYS do
  for _, id in ipairs(redis.call('ZRANGE', KEYS[set], 0, ARGV[1] - 1)) do
    local stored = redis.call('HGET', KEYS[1], id)
    if stored then
      redis.call('HSET', KEYS[1], id, string.match(stored, '^%S+ %S+ %S+ '))
    end
  end
end
