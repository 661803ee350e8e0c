#!lua flags=allow-oom
-- Removes entries from within a producer's list. A trim may have moved them all towards the oldest end.
-- KEYS: the list. ARGV: push command, longest line, largest move, then pairs of an index and the entry as it was read.
-- Returns 1 when they are gone, and 0, with no change, when they were not found.
local MARK = '\31\30removed'
local list, isReversed, longest = KEYS[1], ARGV[1] == 'lpush', tonumber(ARGV[2])

local function placesAfter(shift)
  local places = {}
  for at = 4, #ARGV, 2 do
    local index = ARGV[at] - shift
    if index >= 0 then
      local place = isReversed and -1 - index or index
      local entry = redis.call('LINDEX', list, place)
      if not entry or string.sub(entry, 1, longest) ~= string.sub(ARGV[at + 1], 1, longest) then
        return nil
      end
      places[#places + 1] = place
    end
  end
  return places
end

for shift = 0, tonumber(ARGV[3]) do
  local places = placesAfter(shift)
  if places and #places > 0 then
    for _, place in ipairs(places) do
      redis.call('LSET', list, place, MARK)
    end
    redis.call('LREM', list, isReversed and #places or -#places, MARK)
    return 1
  end
end
return 0
