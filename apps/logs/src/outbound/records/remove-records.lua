#!lua flags=allow-oom
-- Removes records, and accounts for the change. A user goes with the last record.
-- KEYS: totals, activity, sizes, then one set for each user.
-- ARGV: 'erase' and one user's id; 'some', that id and the members; or 'evict', and for each user the id and the time
-- since which it must have been idle. Returns the numbers of users and of records that it touched.
local totals, activity, sizes = unpack(KEYS)
local mode, users, records, idleSince = ARGV[1], 0, 0, 0
for index = 4, #KEYS do
  local set, user, since = KEYS[index], ARGV[2 * index - 6], tonumber(ARGV[2 * index - 5])
  if mode ~= 'evict' or tonumber(redis.call('ZSCORE', activity, user)) == since then
    local before = redis.call('ZCARD', set)
    if mode == 'some' then
      redis.call('ZREM', set, unpack(ARGV, 3))
    else
      redis.call('UNLINK', set)
    end
    local held = redis.call('ZCARD', set)
    local heldBefore, sizeBefore, flag = string.match(redis.call('HGET', sizes, user) or '', '(%d+) (%d+)(.*)')
    local size = held > 0 and math.floor((sizeBefore or 0) * held / before) or 0
    if heldBefore then
      redis.call('HINCRBY', totals, 'records', held - heldBefore)
      redis.call('HINCRBY', totals, 'bytes', size - sizeBefore)
    end
    if held == 0 then
      redis.call('HDEL', sizes, user)
      redis.call('ZREM', activity, user)
    elseif heldBefore then
      redis.call('HSET', sizes, user, string.format('%d %d%s', held, size, flag))
    end
    users, records, idleSince = users + 1, records + before - held, math.max(idleSince, since or 0)
  end
end
if mode == 'evict' and users > 0 then
  idleSince = math.max(idleSince, tonumber(redis.call('HGET', totals, 'evictedIdleSince')) or 0)
  redis.call('HSET', totals, 'evictedIdleSince', idleSince, 'evictedAt', redis.call('TIME')[1] * 1000)
  redis.call('HINCRBY', totals, 'evictedUsers', users)
  redis.call('HINCRBY', totals, 'evictedRecords', records)
end
return { users, records }
