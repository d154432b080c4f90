package encounter

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/format1"
)

// Format is the number of the stored form of states and undo points.
// A change that an older reader would misread, or lose, must raise it.
const Format = 2

// bookkeeping is the counts and facts that undo never takes back.
type bookkeeping struct {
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
	// Waits has an entry for each waiting command, by its id.
	Waits map[int]wait `json:"waits,omitempty"`
	// Deadlines has an entry for each open prompt that will lapse, by its id.
	Deadlines map[string]time.Time `json:"deadlines,omitempty"`
}

// wait is what the service adds to the engine's record of a waiting command.
type wait struct {
	Since
	// Ruled points to the entries that a game master has made, which no
	// player's answer may replace.
	Ruled []string `json:"ruled,omitempty"`
	// Imported is set if it began before an import, where a plain undo stops.
	Imported bool `json:"imported,omitempty"`
}

// storedState is the form of Record.Stored. Options seldom change, and so are
// stored apart.
type storedState struct {
	Waiting     []*engine.Waiting `json:"waiting,omitempty"`
	Bookkeeping bookkeeping       `json:"books"`
	// State is last, where encodeStored adds to it.
	State engine.State `json:"state"`
}

// seal brings the Record up to date with everything else.
func (e *Encounter) seal(optionsChanged bool) (err error) {
	s := e.State
	for _, c := range s.Combatants {
		if c.Secret && !slices.Contains(e.EverSecret, c.ID) {
			e.EverSecret = append(slices.Clip(e.EverSecret), c.ID)
		}
	}
	e.noteSecretStrangers()
	e.Format, e.Name, e.ExternalID, e.Round, e.Status = Format, s.Name, s.ExternalID, s.Round, Active
	if s.Ended {
		e.Status = Ended
	}
	e.encodings = e.encodings.then(s, optionsChanged)
	if optionsChanged {
		if e.Options, err = e.encodings.options(); err != nil {
			return err
		}
	}
	e.Stored, err = e.encodeStored()
	return err
}

func (e *Encounter) stored() *storedState {
	stored := &storedState{e.Waiting, e.bookkeeping, *e.State}
	stored.State.Options = nil
	return stored
}

func (e *Encounter) unseal() error {
	options, err := e.referee.NewOptions(e.Options)
	if err != nil {
		return err
	}
	if e.Format == 1 {
		return e.unsealFormat1(options)
	}
	var stored storedState
	if err := e.referee.Decode(e.Stored, &stored); err != nil {
		return err
	}
	stored.State.Options = options
	e.State, e.Waiting, e.bookkeeping = &stored.State, stored.Waiting, stored.Bookkeeping
	return e.State.Ready()
}

func (e *Encounter) unsealFormat1(options engine.Options) error {
	old, err := format1.ReadStored(e.referee.Ruleset, e.Stored, options, e.Version)
	if err != nil {
		return err
	}
	e.Position = old.Position
	for _, w := range e.Waiting {
		e.Waits = map[int]wait{w.ID(): {Since{old.Start.LastSeq, old.Start.LastRoll}, old.Ruled, old.Start.Type == ImportCommand}}
	}
	return json.Unmarshal(old.Books, &e.bookkeeping)
}
