#!lua flags=allow-oom
-- Deletes the totals of a project that has no users.
-- KEYS: totals, activity, sizes.
-- Returns nothing.
if redis.call('ZCARD', KEYS[2]) == 0 then
  redis.call('UNLINK', KEYS[1], KEYS[3])
end
