#!lua flags=no-writes
-- Reads the commits that follow a version. A version is '<number of commits>-<random>', or '' before the first.
-- KEYS: the state hash, the journal.
-- ARGV: the reader's number of commits (-1 reads none), a budget in bytes.
-- Returns the time in ms, the newest version, and the next commits as '<parent> <version> <writes>'.
local time = redis.call('TIME')
local version = redis.call('HGET', KEYS[1], 'version') or ''
local commits, budget = {}, tonumber(ARGV[2])
if ARGV[1] ~= '-1' then
  for index = tonumber(ARGV[1]) - tonumber(version:match('^%d+') or 0), -1 do
    local commit = budget > 0 and redis.call('LINDEX', KEYS[2], index)
    if not commit then
      break
    end
    commits[#commits + 1] = commit
    budget = budget - #commit
  end
end
return { time[1] * 1000 + math.floor(time[2] / 1000), version, commits }
