-- Trims below both the checkpoint and the oldest pending entry. The checkpoint's own entry stays, as proof of no gap.
local stream, group, checkpoint = KEYS[1], ARGV[1], ARGV[2]

if #redis.call('XRANGE', stream, checkpoint, checkpoint) == 0 then
  return 0
end
local oldest = redis.call('XPENDING', stream, group, '-', checkpoint, 1)[1]
return redis.call('XTRIM', stream, 'MINID', oldest and oldest[1] or checkpoint)
