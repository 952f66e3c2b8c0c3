-- Delivers new entries to the group, and returns the delivered ones after the checkpoint, or 'gap'.
-- The result comes from a range, so it has the entries that a crashed or stale consumer took too.
local stream, group, checkpoint, limit = KEYS[1], ARGV[1], ARGV[2], ARGV[3]

if checkpoint ~= '0-0' and #redis.call('XRANGE', stream, checkpoint, checkpoint) == 0 then
  return 'gap'
end
local function delivered()
  for _, info in ipairs(redis.call('XINFO', 'GROUPS', stream)) do
    if info[2] == group then return info[8] end
  end
end
if redis.call('EXISTS', stream) == 0 or not delivered() then
  redis.call('XGROUP', 'CREATE', stream, group, '0', 'MKSTREAM')
end
redis.call('XREADGROUP', 'GROUP', group, group, 'COUNT', limit, 'STREAMS', stream, '>')

local found = {}
for _, entry in ipairs(redis.call('XRANGE', stream, '(' .. checkpoint, delivered(), 'COUNT', limit)) do
  table.insert(found, entry[1])
  table.insert(found, entry[2][2])
end
return found
