#!lua
-- Appends a container's lines and moves its cursor, unless the cursor has moved or the list is full.
-- KEYS: the list, the cursor. ARGV: push command, longest list, the cursor or '', the next one, its seconds, the lines.
-- Returns 'appended', 'moved' or 'full'.
if (redis.call('GET', KEYS[2]) or ARGV[3]) ~= ARGV[3] then
  return 'moved'
end
if redis.call('LLEN', KEYS[1]) >= tonumber(ARGV[2]) then
  return 'full'
end
redis.call(ARGV[1], KEYS[1], unpack(ARGV, 6))
redis.call('SET', KEYS[2], ARGV[4], 'EX', ARGV[5])
return 'appended'
