-- Appends a bad entry to the dead-letter stream and acknowledges it. A script does not roll back,
-- so whatever could fail is checked before the first write. The receipt makes a repeat add nothing.
local stream, dead, receipt = KEYS[1], KEYS[2], KEYS[3]
local group, position, payload, reason = unpack(ARGV)

for _, key in ipairs({stream, dead}) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'stream' and kind ~= 'none' then
    return redis.error_reply('WRONGTYPE ' .. key .. ' is a ' .. kind .. ', not a stream')
  end
end
if redis.call('EXISTS', receipt) == 0 then
  redis.call('XADD', dead, 'MAXLEN', '~', 10000, '*', 'position', position, 'tick', payload, 'reason', reason)
  redis.call('SET', receipt, 1, 'EX', 30 * 24 * 60 * 60)
end
return redis.call('XACK', stream, group, position)
