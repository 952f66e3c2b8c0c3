package insight

// Position is an entry's id in its stream.
type Position string

// Beginning is before every entry.
const Beginning Position = "0-0"

// Entry is one record of a stream. Undecodable says why it holds no tick.
type Entry struct {
	Position    Position
	Payload     []byte
	Tick        Tick
	Undecodable error
}
