#!lua flags=allow-oom
-- Records the error groups of a range of lines, and removes the groups that have been unseen longest.
-- KEYS: the project's state, the groups, their ids by first line, their ids by last line, the earlier groups' ids by
-- last line.
-- ARGV: most groups, the range's start, its end, its earliest arrival, the
-- version of the rules; then for each group its id, first line, last line, "first seen, first written", and template.
-- A group is stored as "first line, first seen, first written, template", with spaces between. Returns nothing.
local state, groups, byFirst, byLast, earlier = unpack(KEYS)

-- Under new rules every stored line is grouped again, and the groups so far become the earlier ones.
if redis.call('HGET', state, 'errorsRules') ~= ARGV[5] then
  redis.call('ZUNIONSTORE', earlier, 2, earlier, byLast)
  for _, id in ipairs(redis.call('ZRANGE', earlier, 0, -ARGV[1] - 1)) do
    redis.call('HDEL', groups, id)
    redis.call('ZREM', earlier, id)
  end
  redis.call('DEL', byFirst, byLast)
  redis.call('HDEL', state, 'errorsThrough', 'errorsLaterFrom', 'errorsLaterTo')
  redis.call('HSET', state, 'errorsRules', ARGV[5])
end

for at = 6, #ARGV, 5 do
  local id, first, last, times, template = unpack(ARGV, at, at + 4)
  local stored = redis.call('HGET', groups, id)
  if not stored or tonumber(first) < tonumber(string.match(stored, '^%d+')) then
    redis.call('HSET', groups, id, first .. ' ' .. times .. ' ' .. template)
    redis.call('ZADD', byFirst, first, id)
  elseif string.match(stored, '^%S+ %S+ %S+ $') then
    redis.call('HSET', groups, id, stored .. template)
  end
  if stored and redis.call('ZREM', earlier, id) == 1 then
    redis.call('ZADD', byFirst, 'LT', string.match(stored, '^%d+'), id)
  end
  redis.call('ZADD', byLast, 'GT', last, id)
end
if #ARGV > 5 then
  for _, id in ipairs(redis.call('ZRANGE', byLast, 0, -ARGV[1] - 1)) do
    redis.call('HDEL', groups, id)
    redis.call('ZREM', byFirst, id)
    redis.call('ZREM', byLast, id)
  end
  -- A `volatile-*` policy evicts any key that has a TTL, and every old error would then be new.
  for _, key in ipairs({ groups, byFirst, byLast, earlier }) do
    redis.call('PERSIST', key)
  end
end

-- Grouped lines are those before `through`, and one later range that intake extends.
local known = redis.call('HMGET', state, 'errorsThrough', 'errorsLaterFrom', 'errorsLaterTo', 'errorsSince')
local through, laterFrom, laterTo = tonumber(known[1]) or 0, tonumber(known[2]) or 0, tonumber(known[3]) or 0
local from, to, arrival = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
if from <= through then
  through = math.max(through, to)
elseif from > laterTo then
  laterFrom, laterTo = from, to
elseif from >= laterFrom then
  laterTo = math.max(laterTo, to)
end
if laterFrom <= through then
  through = math.max(through, laterTo)
end

-- Lua would write a line number with an exponent.
local function digits(number)
  return string.format('%.0f', number)
end
redis.call('HSET', state, 'errorsThrough', digits(through), 'errorsLaterFrom', digits(laterFrom),
  'errorsLaterTo', digits(laterTo), 'errorsSince', digits(math.min(tonumber(known[4]) or arrival, arrival)))
