#!lua flags=no-writes
-- Reads a deprecated key without fetching one that is huge.
-- KEYS: the key. ARGV: the most bytes to read.
-- Returns {type}, or for a string that is small enough {type, value, SHA-1 of the value}.
local kind = redis.call('TYPE', KEYS[1]).ok
if kind ~= 'string' or redis.call('STRLEN', KEYS[1]) > tonumber(ARGV[1]) then
  return { kind }
end
local value = redis.call('GET', KEYS[1])
return { kind, value, redis.sha1hex(value) }
