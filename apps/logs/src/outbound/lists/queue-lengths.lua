#!lua flags=no-writes
-- Measures many queues in one step.
-- KEYS: the queues. Returns the number (from 1) and length of each that has lines; -1 where it is no list.
local found = {}
if redis.call('EXISTS', unpack(KEYS)) == 0 then
  return found
end
for at, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'none' then
    found[#found + 1] = { at, kind == 'list' and redis.call('LLEN', key) or -1 }
  end
end
return found
