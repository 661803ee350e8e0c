#!lua flags=allow-oom
-- Deletes a deprecated key if it is still what it was.
-- KEYS: the key. ARGV: its type, and for a string the SHA-1 of its value.
-- Returns 1 when it was deleted.
if redis.call('TYPE', KEYS[1]).ok ~= ARGV[1] then
  return 0
end
if ARGV[1] == 'string' and redis.sha1hex(redis.call('GET', KEYS[1])) ~= ARGV[2] then
  return 0
end
return redis.call('UNLINK', KEYS[1])
