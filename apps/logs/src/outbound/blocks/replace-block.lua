-- Puts one block in the place of neighbours with the same lines, if they are all still there.
-- ARGV: the new block's entry, data and summary, then the old blocks' entries. Returns 1 when it did.
for at = 4, #ARGV do
  if not redis.call('ZSCORE', index, ARGV[at]) then
    return 0
  end
end
addBlock(ARGV[1], ARGV[2], ARGV[3])
for at = 4, #ARGV do
  dropBlock(ARGV[at])
end
-- Readers do not list settled blocks again unless this changes.
local _, first = partsOf(ARGV[4])
if first < stateNumber('settled') then
  redis.call('HSET', state, 'replaced', (partsOf(ARGV[1])))
end
return 1
