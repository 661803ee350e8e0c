#!lua flags=no-writes
-- Finds the reader's place in a list that others push to and trim, and reads one bounded page.
-- The place hangs on a landmark: an entry that had never occurred before, known with the entry before it.
-- KEYS: the list, the state hash.
-- ARGV: 'next' for the page after the place, or 'oldest' for a page of what lies before it;
--       the state field that counts what compaction has dropped; then the cursor: that count, position,
--       repeats, behind (0 or 1), the landmark's index, its bytes ('' for none) and its predecessor's digest.
-- Returns the time in ms, the length, the dropped count, the page's first index, how many entries from
-- there may have been read before, the landmark's index (-1 for none), the digest of the entry before the
-- page, the page, and the entries pushed at the head since the last read. For 'oldest', the page alone.
local PAGE, PAGE_BYTES, SEARCH, OVERLAP = 500, 256 * 1024, 20000, 100
local list, landmark, predecessor = KEYS[1], ARGV[8], ARGV[9]

local function digestAt(index)
  local entry = index >= 0 and redis.call('LINDEX', list, index)
  return entry and redis.sha1hex(entry:sub(1, 1024)) or ''
end

-- Steps grow only while entries prove small, since LRANGE cannot be bounded in bytes.
local function range(start, count)
  local entries, bytes, step = {}, 0, 10
  while #entries < count and bytes < PAGE_BYTES do
    local wanted = math.min(step, count - #entries)
    local chunk = redis.call('LRANGE', list, start + #entries, start + #entries + wanted - 1)
    for _, entry in ipairs(chunk) do
      entries[#entries + 1] = entry
      bytes = bytes + #entry
    end
    if #chunk < wanted then
      break
    end
    step = math.min(step * 4, 200, math.ceil((PAGE_BYTES - bytes) / (bytes / #entries + 1)))
  end
  return entries
end

-- Gives the landmark's index, or nil and whether a copy of it was seen.
local function locate(expected)
  local function holds(index)
    return index and (predecessor == '' or digestAt(index - 1) == predecessor) and index
  end
  if redis.call('LINDEX', list, expected) == landmark and holds(expected) then
    return expected
  end
  local last = redis.call('LPOS', list, landmark, 'RANK', -1, 'MAXLEN', SEARCH)
  -- Without a predecessor to tell copies apart, only the first can be the landmark.
  if predecessor ~= '' and holds(last) then
    return last
  end
  local first = redis.call('LPOS', list, landmark, 'MAXLEN', SEARCH)
  return holds(first) or nil, first or last
end

local time, length = redis.call('TIME'), redis.call('LLEN', list)
local dropped = tonumber(redis.call('HGET', KEYS[2], ARGV[2]) or 0)
local gone = math.max(dropped - ARGV[3], 0)
local start, repeats, behind = math.max(ARGV[4] - gone, 0), tonumber(ARGV[5]), ARGV[6] == '1'
local at, head = ARGV[7] - gone, {}

if landmark == '' or (gone > 0 and at < 1) then
  at = -1
  if not behind then
    local overlapped = start > length and 0 or math.max(start - OVERLAP, 0)
    start, repeats = overlapped, math.min(start, length) - overlapped
  end
else
  local found, copy = locate(at)
  if found and found > at then
    head = range(0, math.min(found - at, PAGE))
  end
  if found and #head >= found - at then
    start, at = math.min(start + found - at, length), found
  elseif not found and behind and at > SEARCH and at < length - SEARCH / 2 then
    -- Deep in a backlog, out of the search's reach: starting over at every trim would never end.
    at = -1
  else
    local trimmedAway = not found and not copy and length <= SEARCH
    start, repeats, at, head = 0, trimmedAway and math.max(start - at - 1, 0) or start, -1, {}
  end
end

if ARGV[1] == 'oldest' then
  return range(0, #head > 0 and 0 or math.min(PAGE, start - OVERLAP))
end
local now = time[1] * 1000 + math.floor(time[2] / 1000)
return { now, length, dropped, start, repeats, at, digestAt(start - 1), range(start, PAGE), head }
