-- Stores a set of records, unless another replica has committed since the version that they build on.
-- The adapter puts the first line before this script, with or without the allow-oom flag.
-- KEYS: the state hash, the journal.
-- ARGV: the version built on, the new version, the writes as JSON, the journal's length,
--       then field and value of each record; an empty value deletes it.
-- Returns 1 when stored, 0 when the version is no longer the newest.
if (redis.call('HGET', KEYS[1], 'version') or '') ~= ARGV[1] then
  return 0
end
-- The journal goes first: a key of the wrong type then fails before the state has changed.
redis.call('RPUSH', KEYS[2], ARGV[1] .. ' ' .. ARGV[2] .. ' ' .. ARGV[3])
redis.call('LTRIM', KEYS[2], -tonumber(ARGV[4]), -1)

for index = 5, #ARGV, 2 do
  if ARGV[index + 1] == '' then
    redis.call('HDEL', KEYS[1], ARGV[index])
  else
    redis.call('HSET', KEYS[1], ARGV[index], ARGV[index + 1])
  end
end
redis.call('HSET', KEYS[1], 'version', ARGV[2])
return 1
