#!lua flags=no-writes
-- Names the server that holds a key. KEYS: the key. Returns the server's run_id.
return string.match(redis.call('INFO', 'server'), 'run_id:(%x+)')
