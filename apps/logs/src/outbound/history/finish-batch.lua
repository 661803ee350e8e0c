#!lua flags=allow-oom
-- Marks a batch's lines as copied, if it is still pending.
-- KEYS: the progress. ARGV: the batch's id, then pairs of a project and the end of its lines. Returns nothing.
if redis.call('HEXISTS', KEYS[1], 'batch:' .. ARGV[1]) == 1 then
  for at = 2, #ARGV, 2 do
    redis.call('HSET', KEYS[1], 'copied:' .. ARGV[at], ARGV[at + 1])
    redis.call('HDEL', KEYS[1], 'busy:' .. ARGV[at])
  end
  redis.call('HDEL', KEYS[1], 'batch:' .. ARGV[1])
end
