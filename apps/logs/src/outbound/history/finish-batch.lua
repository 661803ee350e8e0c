#!lua flags=allow-oom
-- Marks a batch's lines as copied, if it is still pending. A project whose progress was forgotten meanwhile starts again.
-- KEYS: the progress. ARGV: the batch's id, then pairs of a project and the end of its lines. Returns nothing.
if redis.call('HEXISTS', KEYS[1], 'batch:' .. ARGV[1]) == 1 then
  for at = 2, #ARGV, 2 do
    local before, copied = unpack(redis.call('HMGET', KEYS[1], 'busy:' .. ARGV[at], 'copied:' .. ARGV[at]))
    if tonumber(before) == tonumber(copied or 0) then
      redis.call('HSET', KEYS[1], 'copied:' .. ARGV[at], ARGV[at + 1])
    end
    redis.call('HDEL', KEYS[1], 'busy:' .. ARGV[at])
  end
  redis.call('HDEL', KEYS[1], 'batch:' .. ARGV[1])
end
