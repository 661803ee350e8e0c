-- Stores an audit record with its facts and indexes, unless someone else wrote first. The adapter adds the
-- line of flags: a new entry is refused at maxmemory, and the outcome of an old one is still taken.
-- KEYS: entry, facts, due, rollouts, idempotency key, the indexes to join, then the indexes to leave.
-- ARGV: id, expected revision ('' when new), new revision, record, facts (a JSON array that starts with the
--   size), due ('never', '+ms' from now, or a time), project, '1' for a running rollout, fingerprint ('' for
--   none), life of the idempotency key in ms, number of indexes to join.
-- Returns {'saved'}, {'changed-meanwhile'}, {'key-used', 'fingerprint id'} or {'rollout-running', id}.
local entry, facts, due, rollouts, once = unpack(KEYS, 1, 5)
local id, expected, revision, record, newFacts, dueAt, project, rolling, fingerprint, keyLife, joins = unpack(ARGV)

local first = fingerprint ~= '' and redis.call('GET', once)
if first then
  return { 'key-used', first }
end
if (redis.call('HGET', entry, 'revision') or '') ~= expected then
  return { 'changed-meanwhile' }
end
local holder = redis.call('HGET', rollouts, project)
if rolling == '1' and holder and holder ~= id and redis.call('ZSCORE', due, holder) then
  return { 'rollout-running', holder }
end

-- A script is not rolled back, so a key of the wrong type must fail before the first write.
local oldFacts = redis.call('HGET', facts, id) or '[0'
redis.call('ZCARD', due)
for index = 6, #KEYS do
  redis.call('ZCARD', KEYS[index])
end

redis.call('HSET', entry, 'revision', revision, 'record', record)
redis.call('HSET', facts, id, newFacts)
redis.call('HINCRBY', facts, 'bytes', newFacts:match('%d+') - oldFacts:match('%d+'))
for index = 6, #KEYS do
  if index < 6 + joins then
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
if rolling == '1' then
  redis.call('HSET', rollouts, project, id)
elseif holder == id then
  redis.call('HDEL', rollouts, project)
end
if fingerprint ~= '' then
  redis.call('SET', once, fingerprint .. ' ' .. id, 'PX', keyLife)
end
return { 'saved' }
