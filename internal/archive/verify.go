package archive

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Verdict says what [Verify] checked, having found nothing wrong.
type Verdict struct {
	// Runs has one for each seed: importing or restoring an active encounter brings a new one.
	Runs []Run
	// Entered counts the rolls that were made at the table.
	Entered int
}

// Run is the server's rolls from one seed.
type Run struct {
	Commitment  string
	Rolls, Dice int
	// Seed is nil if the archive lacks it, and then no face has been checked.
	Seed       *dice.Seed
	ChosenSeed bool

	// until is the version that ended the run.
	until int
}

// errNotEnded means that an archive cannot be verified yet.
var errNotEnded = errors.New(`this encounter had not ended when it was exported, so its seed is still secret; send {"type": "end"}, and export it again`)

// Verify checks an archive's seeds against their commitments, and makes each of
// the server's rolls again. The error names the first thing that differs.
func Verify(archive []byte) (Verdict, error) {
	file, err := openArchive(archive)
	if err != nil {
		return Verdict{}, err
	}
	var v Verdict
	if v.Runs, err = runsOf(file); err != nil {
		return Verdict{}, err
	}
	current := 0
	err = file.eachItem("rolls", func(number int, doc []byte) error {
		var roll struct {
			encounter.Roll
			// This hides the roll's own, so that no way of writing a time can matter.
			CreatedAt json.RawMessage `json:"created_at"`
		}
		if err := decode(doc, maxEntryBytes, nil, &roll); err != nil {
			return err
		}
		for current < len(v.Runs)-1 && roll.Version > v.Runs[current].until {
			current++
		}
		err := checkDice(&roll.Roll)
		switch {
		case roll.ID != number:
			return fmt.Errorf("roll %d is missing: roll %d stands in its place", number, roll.ID)
		case err != nil:
		case roll.Source != engine.ServerDice:
			v.Entered++
		default:
			err = v.Runs[current].redo(&roll.Roll)
		}
		if err != nil {
			// Not wrapped: the roll's id places it better than a pointer would.
			return fmt.Errorf("roll %d (%.64q for %.64q, in round %d) is wrong: %s", roll.ID, roll.Name, roll.Combatant, roll.Round, err.Error())
		}
		return nil
	})
	// The import of an ended encounter keeps its seed, and so begins no run.
	all := slices.Clone(v.Runs)
	v.Runs = slices.DeleteFunc(v.Runs, func(run Run) bool {
		first := all[slices.IndexFunc(all, func(other Run) bool { return other.Commitment == run.Commitment })]
		return run.Rolls == 0 && run.until != first.until && first.Seed != nil
	})
	return v, err
}

func runsOf(file archiveFile) ([]Run, error) {
	var shown archivedEncounter
	if err := decode(file["encounter"], maxPartBytes, nil, &shown); err != nil {
		return nil, fault.Under("/encounter", err)
	}
	if shown.Dice.Seed == nil && shown.Status != encounter.Ended {
		return nil, errNotEnded
	} else if shown.Dice.Seed == nil {
		return nil, fault.At("/encounter/dice/seed", "the encounter has ended, but its seed is missing; export it again")
	}
	last, err := runOf(shown.dice(), 0)
	if err != nil {
		return nil, fault.Under("/encounter/dice", err)
	}
	var runs []Run
	err = file.eachItem("commands", func(_ int, doc []byte) error {
		var command struct {
			Version int             `json:"version"`
			Type    string          `json:"type"`
			Body    json.RawMessage `json:"body"`
		}
		if err := decode(doc, maxPartBytes, nil, &command); err != nil || command.Type != encounter.ImportCommand && command.Type != encounter.ReseedCommand {
			return err
		}
		var earlier encounter.EarlierDice
		if err := decode(command.Body, maxPartBytes, nil, &earlier); err != nil {
			return fault.Under("/body", err)
		}
		// A seed that a restore replaced is revealed only at the end.
		if i := slices.IndexFunc(shown.Dice.Earlier, func(d encounter.FairDice) bool { return d.Commitment == earlier.Commitment }); i >= 0 {
			earlier.Seed = shown.Dice.Earlier[i].Seed
		}
		run, err := runOf(earlier, command.Version)
		runs = append(runs, run)
		return fault.Under("/body", err)
	})
	return append(runs, last), err
}

func runOf(d encounter.EarlierDice, until int) (Run, error) {
	run := Run{Commitment: d.Commitment, ChosenSeed: d.ChosenSeed, until: until}
	if err := checkFairDice(d.FairDice); err != nil || d.Seed == nil {
		return run, err
	}
	seed, _ := dice.ParseSeed(*d.Seed) // checked above
	if run.Seed = &seed; !strings.EqualFold(seed.Commitment(), d.Commitment) {
		return run, fault.At("/seed", "the seed does not match the commitment %s: its SHA-256 is %s", d.Commitment, seed.Commitment())
	}
	return run, nil
}

func (run *Run) redo(roll *encounter.Roll) error {
	switch {
	case !strings.EqualFold(roll.Commitment, run.Commitment):
		return fmt.Errorf("it has the commitment %q, where the encounter's was %s", roll.Commitment, run.Commitment)
	case *roll.Counter != run.Rolls:
		return fmt.Errorf("it has counter %d where %d was next, so a roll has been repeated or left out", *roll.Counter, run.Rolls)
	case len(roll.Dice) == 0:
		return errors.New("it has no dice")
	}
	run.Rolls, run.Dice = run.Rolls+1, run.Dice+len(roll.Dice)
	if run.Seed == nil {
		return nil
	}
	hand := make(dice.Hand, len(roll.Dice))
	for i, die := range roll.Dice {
		hand[i] = dice.Group{Count: 1, Sides: die.Sides}
	}
	if shown, due := dice.Faces(roll.Dice), run.Seed.Roll(*roll.Counter, hand); !slices.Equal(shown, due) {
		return fmt.Errorf("it shows %v, but the seed gives %v for counter %d", shown, due, *roll.Counter)
	}
	return nil
}
