package archive

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
	"github.com/clinch-rpg/clinch/internal/upgrade"
)

// Play stops at MaxHistoryBytes and MaxCommands, but for the command that gets
// there, end, and imports. These bounds leave room for those, and keep the
// export of whatever is accepted under the 64 MiB of an import.
const (
	maxImportedHistoryBytes = encounter.MaxHistoryBytes + 3<<19
	maxImportedHeadBytes    = engine.MaxPositionBytes + 1<<19 // a view says more than a state
	maxImportedCommands     = 2 * encounter.MaxCommands
)

// archivedEncounter is what an import reads of an [encounter.View]. The rest follows from it.
type archivedEncounter struct {
	engine.Draft
	Round    int                `json:"round"`
	Grapples json.RawMessage    `json:"grapples"`
	Prompts  []json.RawMessage  `json:"prompts"`
	Ruleset  string             `json:"ruleset"`
	Status   string             `json:"status"`
	Version  int                `json:"version"`
	LastSeq  int                `json:"last_seq"`
	Dice     encounter.FairDice `json:"dice"`
	Warnings []engine.Warning   `json:"warnings"`
}

func (a *archivedEncounter) dice() encounter.EarlierDice {
	return encounter.EarlierDice{FairDice: a.Dice, ChosenSeed: slices.ContainsFunc(a.Warnings, func(w engine.Warning) bool { return w.Code == encounter.ChosenSeedWarning })}
}

// Import makes a new encounter of an archive. The reply's Body is an [encounter.View].
func (s *Service) Import(ctx context.Context, caller access.Caller, archive []byte, idempotencyKey string) (receipt.Reply, error) {
	if err := caller.NeedKey("import an encounter"); err != nil {
		return receipt.Reply{}, err
	}
	attempt := caller.FileAttempt("imports/encounter", idempotencyKey, archive)
	if replay, err := attempt.Replay(ctx, s.Receipts); err != nil || replay.Replayed {
		return replay, err
	}
	file, err := openArchive(archive)
	if err != nil {
		return receipt.Reply{}, err
	}
	shown, referee, err := s.readEncounter(file["encounter"])
	if err != nil {
		return receipt.Reply{}, fault.Under("/encounter", err)
	}
	fight, err := referee.Assemble(shown.Draft)
	if err == nil && len(fight.Combatants) != len(shown.Combatants) {
		err = fault.At("/combatants", "an archive lists each combatant by itself, with no count")
	}
	if err != nil {
		return receipt.Reply{}, fault.Under("/encounter", err)
	}
	return s.Encounters.Import(ctx, caller, referee, attempt, func(e *encounter.Encounter, keep encounter.Keep) (encounter.EarlierDice, error) {
		return shown.dice(), restore(e, &archivedHistory{file: file, referee: referee, shown: shown, fight: fight, keep: keep})
	})
}

func restore(e *encounter.Encounter, history *archivedHistory) error {
	if err := history.read(); err != nil {
		return err
	}
	shown := history.shown
	e.Version, e.LastSeq, e.LastRoll, e.HistoryBytes = shown.Version, shown.LastSeq, history.rolls, history.bytes
	if err := loadState(e, history); err != nil {
		return err
	}
	if err := history.keepGrapples(e.State.HoldRecords()); err != nil {
		return err
	}
	// An ended encounter rolls no more, and goes on showing the seed behind its latest dice.
	if run, err := runOf(upgrade.RolledDice(shown.dice(), history.commands, history.lastCommitment), 0); err == nil && e.State.Ended && run.Seed != nil {
		e.Seed, e.ChosenSeed, e.EarlierSeeds = *run.Seed, run.ChosenSeed, shown.Dice.Earlier
	}
	if e.Position.Bytes() > engine.MaxPositionBytes || len(encodeHead(e)) > maxImportedHeadBytes {
		return fault.At("/state", "the encounter and its state are over %d MiB, which play never reaches; keep them as they were exported, or remove some combatants and export again", engine.MaxPositionBytes>>20)
	}
	return nil
}

func (s *Service) readEncounter(doc []byte) (*archivedEncounter, engine.Referee, error) {
	var shown archivedEncounter
	err := decode(doc, maxPartBytes, func(doc []byte) error { return s.Games.Schemas.Check("EncounterInput", doc) }, &shown)
	referee, unknown := s.Games.Referee(shown.Ruleset)
	switch {
	case err != nil:
	case unknown != nil:
		err = unknown
	case shown.Status != encounter.Active && shown.Status != encounter.Ended:
		err = fault.At("/status", "status must be %s or %s", encounter.Active, encounter.Ended)
	default:
		err = cmp.Or(
			within("version", shown.Version, 1, maxImportedCommands),
			within("round", shown.Round, 1, shown.Version),
			fault.Under("/dice", checkFairDice(shown.Dice)),
		)
	}
	return &shown, referee, err
}

// checkFairDice looks at the form alone. Whether the two agree is for [Verify] to say.
func checkFairDice(d encounter.FairDice) error {
	if _, err := dice.ParseSeed(d.Commitment); err != nil {
		return fault.At("/commitment", "a commitment is 64 hexadecimal digits")
	}
	if d.Seed != nil {
		if _, err := dice.ParseSeed(*d.Seed); err != nil {
			return fault.At("/seed", "%v", err)
		}
	}
	for i, earlier := range d.Earlier {
		if earlier.Earlier != nil {
			return fault.At("/earlier/"+strconv.Itoa(i), "this has only a commitment and a seed")
		} else if err := checkFairDice(earlier); err != nil {
			return fault.Under("/earlier/"+strconv.Itoa(i), err)
		}
	}
	return nil
}
