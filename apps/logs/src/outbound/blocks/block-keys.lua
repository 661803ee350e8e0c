-- Shared by the scripts on a project's blocks, which all take these KEYS.
-- An entry of the index is scored by its block's first line, and reads "id first count bytes …".
-- A block's data is in chunks of CHUNK_BYTES, under the fields "id", "id:1", "id:2" and so on.
local list, state, staging, index, data, summaries, open = unpack(KEYS)

-- Lua would write a line number with an exponent.
local function digits(number)
  return string.format('%.0f', number)
end

local function stateNumber(field)
  return tonumber(redis.call('HGET', state, field)) or 0
end

local function partsOf(entry)
  local id, first, count = string.match(entry, '^(%S+) (%d+) (%d+)')
  return id, tonumber(first), first + count
end

local function addBlock(entry, bytes, summary)
  local id, first = partsOf(entry)
  for chunk = 0, math.ceil(#bytes / CHUNK_BYTES) - 1 do
    local field = chunk == 0 and id or id .. ':' .. chunk
    redis.call('HSET', data, field, string.sub(bytes, chunk * CHUNK_BYTES + 1, (chunk + 1) * CHUNK_BYTES))
  end
  redis.call('HSET', summaries, id, summary)
  redis.call('ZADD', index, digits(first), entry)
  redis.call('HSET', state, 'revision', id)
end

local function dropBlock(entry)
  local id = partsOf(entry)
  redis.call('ZREM', index, entry)
  redis.call('HDEL', data, id)
  for chunk = 1, string.match(entry, '^%S+ %d+ %d+ (%d+)') / CHUNK_BYTES do
    redis.call('HDEL', data, id .. ':' .. chunk)
  end
  redis.call('HDEL', summaries, id)
end
