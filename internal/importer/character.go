// Package importer turns the files that users bring into values that can be
// posted as they are. It has the readers that all games share: of encodings,
// JSON, spreadsheets, pasted text and names.
// Each game's formats are in a package below it.
//
// Whatever a reader assumes or leaves out goes into its notes, and whatever it
// cannot read is a fault that names the place.
package importer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Character is an imported character.
type Character struct {
	Ruleset   string    `json:"ruleset"`
	Combatant Combatant `json:"combatant"`
	Notes     []string  `json:"notes"`
}

// Combatant can be added to an encounter as it is.
type Combatant struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Sheet any    `json:"sheet"` // of the ruleset's own type
	// Secret is set for whoever is not a player's character.
	Secret bool `json:"secret"`
}

// Game reads the characters of one ruleset.
type Game struct {
	Ruleset string
	// Formats say what Read knows, to a user who sent something else.
	Formats []string
	// Read returns nil for a file that is in none of its formats. It need not set the id.
	Read func(File, *Report) *Combatant
}

// ReadCharacter gives a file to the first game that knows its format. Its
// error is a *fault.Malformed for broken JSON, and otherwise a *fault.Invalid.
func ReadCharacter(body []byte, c *contract.Contract, games ...Game) (Character, error) {
	var formats []string
	for _, game := range games {
		formats = append(formats, game.Formats...)
	}
	advice := "send " + strings.Join(formats, "; or ")
	text, guessed, err := toUTF8(body)
	if err != nil {
		return Character{}, fault.At("", "%v; %s", err, advice)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return Character{}, fault.At("", "the file is empty; %s", advice)
	}
	file, err := open(text)
	if err != nil {
		return Character{}, err
	}
	for _, game := range games {
		var r Report
		if guessed {
			r.Notef("The file is not in UTF-8, so it was read as Windows-1252; check the accents in names.")
		}
		file.Bounds = Bounds{c.SheetSchema(game.Ruleset)}
		combatant := game.Read(file, &r)
		if combatant == nil {
			continue
		}
		if err := r.Err(); err != nil {
			return Character{}, err
		}
		combatant.ID = idFor(combatant.Name)
		return Character{game.Ruleset, *combatant, r.Notes()}, checkSheet(c, game.Ruleset, combatant.Sheet)
	}
	return Character{}, file.unrecognised(advice)
}

// checkSheet makes sure that the sheet can be posted. Its pointers are into
// the sheet and not the file, so they go into the details.
func checkSheet(c *contract.Contract, ruleset string, sheet any) error {
	doc, err := json.Marshal(sheet)
	if err != nil {
		return fmt.Errorf("encode the imported sheet: %w", err)
	}
	err = c.CheckSheet(ruleset, doc)
	if invalid, ok := errors.AsType[*fault.Invalid](err); ok {
		return fault.At("", unfit, invalid)
	}
	return err
}
