package upgrade

import (
	"encoding/json"
	"fmt"
)

// SecretBestiary makes a stored character secret if the table page keeps it in a bestiary,
// where it used to leave monsters open to players. It reports whether the character changed.
func SecretBestiary(character json.RawMessage) (upgraded json.RawMessage, changed bool, err error) {
	var fields, metadata map[string]json.RawMessage
	if err := json.Unmarshal(character, &fields); err != nil {
		return nil, false, fmt.Errorf("read a character: %w", err)
	}
	// Metadata is its owner's, and may be missing.
	if json.Unmarshal(fields["metadata"], &metadata) == nil && string(metadata["bestiary"]) == "true" && string(fields["secret"]) != "true" {
		fields["secret"] = json.RawMessage("true")
		upgraded, err = json.Marshal(fields)
		return upgraded, true, err
	}
	return character, false, nil
}
