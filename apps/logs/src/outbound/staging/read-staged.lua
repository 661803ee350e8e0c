-- Reads on in staging. Follows block-keys.lua and read-span.lua.
-- ARGV: the claim, how many lines to pass over, most lines, most bytes, longest line.
-- Returns the lines; none when the claim has been committed meanwhile.
local claim, push = unpack(redis.call('HMGET', state, 'claim', 'push'))
local count = math.min(redis.call('LLEN', staging) - ARGV[2], tonumber(ARGV[3]))
if claim ~= ARGV[1] or count <= 0 then
  return {}
end
return (readRun(staging, push, tonumber(ARGV[2]), count, 1, tonumber(ARGV[4]), tonumber(ARGV[5])))
