-- Removes some of the lines before a number, and counts them. A block goes with its last line.
-- ARGV: the first line to keep, the cause. Returns how many went, and 1 when more must.
local MOST_BLOCKS = 8
local first, wanted = stateNumber('first'), math.min(tonumber(ARGV[1]), stateNumber('next'))
if wanted <= first then
  return { 0, 0 }
end

local entries = redis.call('ZRANGE', index, '-inf', '(' .. digits(wanted), 'BYSCORE', 'LIMIT', 0, MOST_BLOCKS)
local removed, reached, emptied = 0, wanted, {}
for at, entry in ipairs(entries) do
  local _, start, ending = partsOf(entry)
  removed = removed + math.max(math.min(ending, wanted) - math.max(start, first), 0)
  if ending <= wanted then
    emptied[#emptied + 1] = entry
    reached = at == MOST_BLOCKS and ending or wanted
  end
end
redis.call('HSET', state, 'first', digits(reached))
redis.call('HINCRBY', state, 'removed:' .. ARGV[2], removed)
for _, entry in ipairs(emptied) do
  dropBlock(entry)
end
return { removed, reached < wanted and 1 or 0 }
