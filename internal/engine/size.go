package engine

import (
	"math"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Every command reads and stores the whole position, and every archive holds it,
// so its JSON is bounded.
const (
	// MaxRosterBytes bounds what people put in: the setup and the combatants.
	MaxRosterBytes = 1 << 20
	// MaxPositionBytes leaves as much again for holds and waiting commands.
	MaxPositionBytes = 2 << 20
	// woundBytes is what a command may add to a full roster, so that play goes on.
	woundBytes = 256
)

// EncounterFull refuses a command for which there is no room.
const EncounterFull fault.Code = "encounter_full"

func errRosterTooLarge(pointer string) error {
	return fault.At(pointer, "an encounter's combatants are at most %d MiB of JSON in all, and this would be more; use fewer, or leave off the attacks that they will not make", MaxRosterBytes>>20)
}

// rosterBytes stops counting once it has passed most.
func (s *State) rosterBytes(most int) int {
	size := len(jsondoc.MustEncode(&s.Setup))
	for _, c := range s.Combatants {
		if size += len(jsondoc.MustEncode(c)); size > most {
			break
		}
	}
	return size
}

// Bytes measures the position as an archive has it, with each hold twice.
func (at Position) Bytes() int {
	return len(jsondoc.MustEncode(&at)) + len(jsondoc.MustEncode(at.State.HoldRecords()))
}

// checkSize refuses a step that passes a bound. A position that was stored past
// one can still be played, and made smaller.
func (step *Step) checkSize(before Position, kind Kind) error {
	if d := step.Diff; step.State.Ended || step.Outcome != "" && len(d.Fields)+len(d.Joined)+len(d.Taken)+len(d.Was.Holds) == 0 {
		return nil
	}
	if kind == TableKind && step.State.rosterBytes(MaxRosterBytes) > MaxRosterBytes {
		if most := before.State.rosterBytes(math.MaxInt) + woundBytes; step.State.rosterBytes(most) > most {
			return errRosterTooLarge("")
		}
	}
	if step.Bytes() > MaxPositionBytes && before.Bytes() <= MaxPositionBytes {
		return &fault.Refusal{
			Code: EncounterFull, Rule: RuleGameMaster,
			Detail: "This encounter has no room for more; answer its prompts, end some holds, or remove some combatants.",
		}
	}
	return nil
}
