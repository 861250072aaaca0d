package tree

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"path/filepath"
)

// The stored forms are covered by the version of the database that holds them.
// A state is: kind, fresh, mode (4 bytes), size (8), stamp (8) and sum, little-endian.
const stateSize = 22 + len(Sum{})

var errDamaged = errors.New("a saved snapshot is damaged")

// Encode appends the stored form of s to b.
func (s State) Encode(b []byte) []byte {
	b = append(b, byte(s.Kind), flag(s.Fresh))
	b = binary.LittleEndian.AppendUint32(b, uint32(s.Mode))
	b = binary.LittleEndian.AppendUint64(b, uint64(s.Size))
	b = binary.LittleEndian.AppendUint64(b, s.Stamp)
	return append(b, s.Sum[:]...)
}

func flag(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// Scan implements sql.Scanner for what Encode made. NULL is an absent path.
func (s *State) Scan(stored any) error {
	b, _ := stored.([]byte)
	switch {
	case stored == nil:
		*s = State{}
	case len(b) == stateSize:
		*s = decodeState(b)
	default:
		return errDamaged
	}
	return nil
}

func decodeState(b []byte) State {
	le := binary.LittleEndian
	return State{Kind(b[0]), b[1] == 1, fs.FileMode(le.Uint32(b[2:])), int64(le.Uint64(b[6:])), le.Uint64(b[14:]), Sum(b[22:])}
}

// Encode gives the stored form of s: shallow, reach, and then records of a path's length, the path
// and a state. The paths of the scope have an absent one.
func (s Snapshot) Encode() []byte {
	b := append(make([]byte, 0, 2+len(s.States)*(stateSize+48)), flag(s.Shallow), byte(s.Reach))
	record := func(name string, state State) {
		b = state.Encode(append(binary.AppendUvarint(b, uint64(len(name))), name...))
	}
	for _, name := range s.Paths {
		record(name, State{})
	}
	for name, state := range s.States {
		record(name, state)
	}
	return b
}

// Decode reads what Snapshot.Encode made.
func Decode(b []byte) (Snapshot, error) {
	if len(b) < 2 || Reach(b[1]) > Blind {
		return Snapshot{}, errDamaged
	}
	s := Snapshot{Shallow: b[0] == 1, Reach: Reach(b[1]), States: make(map[string]State, len(b)/(stateSize+32))}
	for b = b[2:]; len(b) > 0; {
		length, n := binary.Uvarint(b)
		if n <= 0 || length > uint64(len(b)) || len(b) < n+int(length)+stateSize {
			return Snapshot{}, errDamaged
		}
		end := n + int(length)
		name, state := string(b[n:end]), decodeState(b[end:])
		switch {
		case state.Kind != Absent:
			s.States[name] = state
		case filepath.IsLocal(name):
			s.Paths = append(s.Paths, name)
		default:
			return Snapshot{}, errDamaged
		}
		b = b[end+stateSize:]
	}
	return s, nil
}
