#!lua flags=allow-oom
-- Takes a free lease, or extends the caller's own. Works at maxmemory, where retention must still run.
-- KEYS: the lease. ARGV: holder, length in ms (0 gives the lease up).
-- Returns 1 unless another holder has it.
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then
  return 0
end
if ARGV[2] == '0' then
  redis.call('DEL', KEYS[1])
else
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
end
return 1
