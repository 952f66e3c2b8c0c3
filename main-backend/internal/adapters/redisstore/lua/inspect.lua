-- Returns the group's last delivered id, the stream's last id, the lag and the number of pending entries.
local stream, group, checkpoint = KEYS[1], ARGV[1], ARGV[2]

local delivered, pending = '0-0', 0
if redis.call('EXISTS', stream) == 1 then
  for _, info in ipairs(redis.call('XINFO', 'GROUPS', stream)) do
    if info[2] == group then delivered, pending = info[8], info[6] end
  end
end
local last = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
local lag = #redis.call('XRANGE', stream, '(' .. checkpoint, '+', 'COUNT', 10000)
return {delivered, last and last[1] or '0-0', tostring(lag), tostring(pending)}
