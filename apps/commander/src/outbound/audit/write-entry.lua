-- Stores an audit record with its facts and indexes, unless someone else wrote first. The adapter adds the
-- line of flags: a new entry is refused at maxmemory, and the outcome of an old one is still taken.
-- KEYS: entry, facts, due, rollouts, idempotency key, times of those keys, the indexes to join, then the
--   indexes to leave.
-- ARGV: id, expected revision ('' when new), '1' when the fields are only the parts that changed, facts (a JSON
--   array that starts with the size), due ('never', '+ms' from now, or a time), project, '1' when it runs
--   alone, fingerprint ('' for none), when the command was asked for, number of indexes to join, then the
--   entry's fields and values.
-- Returns {'saved'}, {'changed-meanwhile'}, {'key-used', 'fingerprint id'} or {'another-runs', id}.
local entry, facts, due, rollouts, once, onceTimes = unpack(KEYS, 1, 6)
local id, expected, onlyChanges, newFacts, dueAt, project, runsAlone, fingerprint, createdAt, joins = unpack(ARGV, 1, 10)

local first = fingerprint ~= '' and redis.call('GET', once)
if first then
  return { 'key-used', first }
end
if (redis.call('HGET', entry, 'revision') or '') ~= expected then
  return { 'changed-meanwhile' }
end
local holder = redis.call('HGET', rollouts, project)
if runsAlone == '1' and holder and holder ~= id and redis.call('ZSCORE', due, holder) then
  return { 'another-runs', holder }
end

-- A script is not rolled back, so a key of the wrong type must fail before the first write.
local oldFacts = redis.call('HGET', facts, id) or '[0'
redis.call('ZCARD', due)
for index = 6, #KEYS do
  redis.call('ZCARD', KEYS[index])
end

if onlyChanges ~= '1' then
  redis.call('UNLINK', entry)
end
for index = 11, #ARGV, 2 do
  redis.call('HSET', entry, ARGV[index], ARGV[index + 1])
end
redis.call('HSET', facts, id, newFacts)
redis.call('HINCRBY', facts, 'bytes', newFacts:match('%d+') - oldFacts:match('%d+'))
for index = 7, #KEYS do
  if index < 7 + joins then
    redis.call('ZADD', KEYS[index], 0, id)
  else
    redis.call('ZREM', KEYS[index], id)
  end
end

if dueAt == 'never' then
  redis.call('ZREM', due, id)
elseif dueAt:sub(1, 1) == '+' then
  redis.call('ZADD', due, redis.call('TIME')[1] * 1000 + dueAt:sub(2), id)
else
  redis.call('ZADD', due, dueAt, id)
end
if runsAlone == '1' then
  redis.call('HSET', rollouts, project, id)
elseif holder == id then
  redis.call('HDEL', rollouts, project)
end
-- The key has no expiry, because a full Redis under a volatile-* policy evicts keys that have one.
if fingerprint ~= '' then
  redis.call('SET', once, fingerprint .. ' ' .. id)
  redis.call('ZADD', onceTimes, createdAt, once)
end
return { 'saved' }
