#!lua flags=no-writes
-- Reads a project's account in one step.
-- KEYS: totals, activity. ARGV: the fields of totals that are wanted.
-- Returns the number of users, since when the idlest has been idle, and the fields' values.
local idlest = redis.call('ZRANGE', KEYS[2], 0, 0, 'WITHSCORES')
return { redis.call('ZCARD', KEYS[2]), idlest[2] or false, redis.call('HMGET', KEYS[1], unpack(ARGV)) }
