#!lua flags=allow-oom
-- Brings the facts of an entry up to date, unless it has changed since it was read.
-- KEYS: entry, facts, then the indexes to join. ARGV: id, revision, facts.
if redis.call('HGET', KEYS[1], 'revision') ~= ARGV[2] then
  return
end
local oldFacts = redis.call('HGET', KEYS[2], ARGV[1]) or '[0'
redis.call('HSET', KEYS[2], ARGV[1], ARGV[3])
redis.call('HINCRBY', KEYS[2], 'bytes', ARGV[3]:match('%d+') - oldFacts:match('%d+'))
for index = 3, #KEYS do
  redis.call('ZADD', KEYS[index], 0, ARGV[1])
end
