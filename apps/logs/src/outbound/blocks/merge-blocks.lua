-- Puts one block in the place of several, if they are all still there and none is settled.
-- ARGV: the new block's entry, data and summary, then the old blocks' entries. Returns 1 when it did.
for at = 4, #ARGV do
  local first = redis.call('ZSCORE', index, ARGV[at])
  if not first or tonumber(first) < stateNumber('settled') then
    return 0
  end
end
addBlock(ARGV[1], ARGV[2], ARGV[3])
for at = 4, #ARGV do
  dropBlock(ARGV[at])
end
return 1
