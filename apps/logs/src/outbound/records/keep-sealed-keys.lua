#!lua flags=allow-oom
-- Stores sealed keys. KEYS: their hash. ARGV: the id and the value of each. Returns how many were new.
return redis.call('HSET', KEYS[1], unpack(ARGV))
