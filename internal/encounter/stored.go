package encounter

import (
	"slices"
	"time"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Books are the counts and facts that undo never takes back.
type Books struct {
	LastRoll    int `json:"last_roll,omitempty"`
	DiceCounter int `json:"dice_counter,omitempty"`
	// Undoable is the last version of the command that undo would take back.
	Undoable int `json:"undoable,omitempty"`
	// HistoryBytes is roughly the size of the history in an archive.
	HistoryBytes int      `json:"history_bytes,omitempty"`
	EverSecret   []string `json:"ever_secret,omitempty"`
	// SecretStrangers are those of EverSecret that, in a campaign, were no character.
	SecretStrangers []string `json:"secret_strangers,omitempty"`
	ChosenSeed      bool     `json:"chosen_seed,omitempty"`
	Imported        bool     `json:"imported,omitempty"`
	// EarlierSeeds are those that a restore has replaced, oldest first.
	EarlierSeeds []FairDice `json:"earlier_seeds,omitempty"`
	// Stays are keyed by combatant.
	Stays map[string]Stay `json:"stays,omitempty"`
	// Waits has an entry for each waiting command, by its id.
	Waits map[int]Wait `json:"waits,omitempty"`
	// Deadlines has an entry for each open prompt that will lapse, by its id.
	Deadlines map[string]time.Time `json:"deadlines,omitempty"`
}

// Wait is what the service adds to the engine's record of a waiting command.
type Wait struct {
	Since
	// Ruled points to the entries that a game master has made, which no
	// player's answer may replace.
	Ruled []string `json:"ruled,omitempty"`
	// Imported is set if it began before an import, where a plain undo stops.
	Imported bool `json:"imported,omitempty"`
}

// StoredState is the form of Record.Stored. Options seldom change, and so are
// stored apart. A change that would misread what is stored needs a migration.
type StoredState struct {
	Waiting []*engine.Waiting `json:"waiting,omitempty"`
	Books   Books             `json:"books"`
	State   engine.State      `json:"state"`
}

// seal brings the Record up to date with everything else.
func (e *Encounter) seal(optionsChanged bool) {
	s := e.State
	for _, c := range s.Combatants {
		if c.Secret && !slices.Contains(e.EverSecret, c.ID) {
			e.EverSecret = append(slices.Clip(e.EverSecret), c.ID)
		}
	}
	e.noteSecretStrangers()
	e.Name, e.ExternalID, e.Round, e.Status = s.Name, s.ExternalID, s.Round, Active
	if s.Ended {
		e.Status = Ended
	}
	if optionsChanged {
		e.Options = jsondoc.MustEncode(s.Options)
	}
	stored := StoredState{e.Waiting, e.Books, *s}
	stored.State.Options = nil
	e.Stored = jsondoc.MustEncode(&stored)
}

func (e *Encounter) unseal() (err error) {
	var stored StoredState
	if err := e.referee.Decode(e.Stored, &stored); err != nil {
		return err
	}
	if stored.State.Options, err = e.referee.NewOptions(e.Options); err != nil {
		return err
	}
	e.State, e.Waiting, e.Books = &stored.State, stored.Waiting, stored.Books
	return e.State.Ready()
}
