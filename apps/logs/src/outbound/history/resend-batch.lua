#!lua flags=allow-oom
-- Notes the time at which a batch is sent again, if it is still pending.
-- KEYS: the progress. ARGV: the batch's id. Returns 1 if so.
if redis.call('HEXISTS', KEYS[1], 'batch:' .. ARGV[1]) == 0 then
  return 0
end
redis.call('HSET', KEYS[1], 'resent', redis.call('TIME')[1] * 1000)
return 1
