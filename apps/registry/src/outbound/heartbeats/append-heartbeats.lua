#!lua
-- Appends heartbeats to a list, unless nothing is taking them off it.
-- KEYS: the list. ARGV: the longest that the list may be, then the entries (at most 1,000).
-- Returns 1, or 0 when the list is too long.
if redis.call('LLEN', KEYS[1]) >= tonumber(ARGV[1]) then
  return 0
end
redis.call('RPUSH', KEYS[1], unpack(ARGV, 2))
return 1
