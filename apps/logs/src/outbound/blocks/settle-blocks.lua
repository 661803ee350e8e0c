-- Marks a block and all before it as never to be merged again, so that readers need not list them again.
-- ARGV: the block's entry. Returns nothing.
local _, _, ending = partsOf(ARGV[1])
if redis.call('ZSCORE', index, ARGV[1]) and ending > stateNumber('settled') then
  redis.call('HSET', state, 'settled', digits(ending))
end
