#!lua flags=allow-oom
-- Removes users with all their records, and accounts for the change.
-- KEYS: totals, activity, sizes, then one set for each user.
-- ARGV: 'erase' or 'evict', then for each user: id, and the time since which it must have been idle.
-- Returns the numbers of users and of records removed.
local evicting = ARGV[1] == 'evict'
local users, records, idleSince = 0, 0, 0
for index = 4, #KEYS do
  local user, since = ARGV[2 * index - 6], tonumber(ARGV[2 * index - 5])
  if not evicting or tonumber(redis.call('ZSCORE', KEYS[2], user)) == since then
    users, records = users + 1, records + redis.call('ZCARD', KEYS[index])
    idleSince = math.max(idleSince, since)
    local counted = redis.call('HGET', KEYS[3], user)
    if counted then
      local held, size = string.match(counted, '(%d+) (%d+)')
      redis.call('HINCRBY', KEYS[1], 'records', '-' .. held)
      redis.call('HINCRBY', KEYS[1], 'bytes', '-' .. size)
    end
    redis.call('UNLINK', KEYS[index])
    redis.call('HDEL', KEYS[3], user)
    redis.call('ZREM', KEYS[2], user)
  end
end

if evicting and users > 0 then
  idleSince = math.max(idleSince, tonumber(redis.call('HGET', KEYS[1], 'evictedIdleSince')) or 0)
  redis.call('HSET', KEYS[1], 'evictedIdleSince', idleSince, 'evictedAt', redis.call('TIME')[1] * 1000)
  redis.call('HINCRBY', KEYS[1], 'evictedUsers', users)
  redis.call('HINCRBY', KEYS[1], 'evictedRecords', records)
end
return { users, records }
