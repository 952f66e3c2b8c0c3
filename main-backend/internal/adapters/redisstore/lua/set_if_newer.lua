-- Sets a field of a hash unless one of a higher rank is there. Ranks are digits of equal length.
local field, rank, value, ttl = unpack(ARGV)

if rank > (redis.call('HGET', KEYS[1], field .. ':rank') or '') then
  redis.call('HSET', KEYS[1], field, value, field .. ':rank', rank)
  redis.call('PEXPIRE', KEYS[1], ttl)
end
return 0
