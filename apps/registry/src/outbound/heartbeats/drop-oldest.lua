#!lua flags=allow-oom
-- Takes entries off the head of a list, if they are still those that were read, and moves some to its tail.
-- KEYS: the list, the state hash.
-- ARGV: the state field that counts what was dropped, how many entries to take, the SHA-1 of them joined
--       by line feeds, then the position (from 1) of each one to keep.
-- Returns 1, or 0 when the head has changed.
local count = tonumber(ARGV[2])
local entries = redis.call('LRANGE', KEYS[1], 0, count - 1)
if redis.sha1hex(table.concat(entries, '\n')) ~= ARGV[3] then
  return 0
end
local kept = {}
for index = 4, #ARGV do
  kept[#kept + 1] = entries[tonumber(ARGV[index])]
end
redis.call('HINCRBY', KEYS[2], ARGV[1], count)
if #kept > 0 then
  redis.call('RPUSH', KEYS[1], unpack(kept))
end
redis.call('LTRIM', KEYS[1], count, -1)
return 1
