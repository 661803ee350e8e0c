#!lua flags=allow-oom
-- Notes when a project's templates were removed. KEYS: the removals. ARGV: time, project, the most projects kept.
redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2])
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -ARGV[3] - 1)
