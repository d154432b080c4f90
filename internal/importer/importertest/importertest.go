// Package importertest has what the tests of every game's importer share.
package importertest

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/importer"
)

// Must unwraps a result that only a broken test can fail to get.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Try imports a file as a character of one game.
func Try(game importer.Game, file []byte) (importer.Character, error) {
	return importer.ReadCharacter(file, Must(contract.Load()), game)
}

// Read is Try for a file that must be accepted.
func Read(t testing.TB, game importer.Game, file []byte) importer.Character {
	t.Helper()
	character, err := Try(game, file)
	if err != nil {
		t.Fatal(err)
	}
	return character
}

// WantNote fails unless one of the notes has these words.
func WantNote(t *testing.T, notes []string, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(notes, "\n"), want) {
		t.Errorf("no note says %q in %q", want, notes)
	}
}

// Fuzz runs Check on any file.
func Fuzz(f *testing.F, game importer.Game) {
	f.Fuzz(func(t *testing.T, file []byte) { Check(t, game, file) })
}

// Check fails unless a file gives a fault, or a combatant that can be posted.
func Check(t *testing.T, game importer.Game, file []byte) {
	t.Helper()
	character, err := Try(game, file)
	_, invalid := errors.AsType[*fault.Invalid](err)
	_, malformed := errors.AsType[*fault.Malformed](err)
	if invalid || malformed {
		return
	}
	if err == nil {
		err = Must(contract.Load()).Check("ImportedCharacter", Must(json.Marshal(character)))
	}
	if err != nil {
		t.Fatalf("got %+v, %v", character, err)
	}
}
