#!lua flags=allow-oom
-- Makes a batch pending, unless another has one of its projects or their progress changed since the caller looked.
-- A full Redis must allow it, because retention frees memory only after the copy.
-- KEYS: the progress. ARGV: the batch's id, the batch, then pairs of a project and how far it was copied. Returns 1 if so.
for at = 3, #ARGV, 2 do
  local busy, copied = unpack(redis.call('HMGET', KEYS[1], 'busy:' .. ARGV[at], 'copied:' .. ARGV[at]))
  if busy or tonumber(copied or 0) ~= tonumber(ARGV[at + 1]) then
    return 0
  end
end
redis.call('HSET', KEYS[1], 'revision', ARGV[1], 'batch:' .. ARGV[1], ARGV[2])
for at = 3, #ARGV, 2 do
  redis.call('HSET', KEYS[1], 'busy:' .. ARGV[at], ARGV[at + 1])
end
return 1
