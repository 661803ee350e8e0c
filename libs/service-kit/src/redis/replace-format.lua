#!lua flags=allow-oom
-- Changes the stored format, unless another replica has changed it first.
-- KEYS: the format. ARGV: the value that the caller read or '', the new value. Returns the value afterwards.
if (redis.call('GET', KEYS[1]) or '') == ARGV[1] then
  redis.call('SET', KEYS[1], ARGV[2])
end
return redis.call('GET', KEYS[1])
