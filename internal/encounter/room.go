package encounter

import (
	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// The limits on what one encounter stores.
const (
	MaxCommands = 10_000
	// MaxHistoryBytes keeps every export small enough to be imported.
	MaxHistoryBytes  = 60 << 20
	MaxOverheadBytes = 256 << 20
)

// Players stop short of each limit, and their free rolls sooner, so that one
// of them can neither stop the fight nor keep a game master from mending it.
const (
	percentForFreeRolls = 90
	percentForPlayers   = 95
)

func (e *Encounter) checkRoom(caller access.Caller, commandType string) error {
	switch {
	case commandType == engine.EndCommand:
		return nil
	case e.isFilledTo(100):
		return fault.Refuse(Full, "An encounter holds %d commands, %d MiB of history and %d MiB for retries and undo, and this one is full; end it, and create another with copy_from.",
			MaxCommands, MaxHistoryBytes>>20, MaxOverheadBytes>>20)
	case caller.Role == access.GameMaster:
		return nil
	case e.isFilledTo(percentForPlayers):
		return fault.Refuse(Full, "This encounter is nearly full, and the rest is kept for its game master; ask for a new one.")
	case commandType == "roll" && e.isFilledTo(percentForFreeRolls):
		return fault.Refuse(Full, "This encounter is nearly full, and takes no more free rolls from players; ask the game master to roll, or for a new one.")
	}
	return nil
}

func (e *Encounter) isFilledTo(percent int) bool {
	return e.Version > MaxCommands/100*percent ||
		e.HistoryBytes >= MaxHistoryBytes/100*percent || e.OverheadBytes >= MaxOverheadBytes/100*percent
}

// finishes reports whether a command only completes what was begun, and so is
// taken even from an owner that is over its quota.
func finishes(commandType string) bool {
	return commandType == engine.EndCommand || commandType == engine.AnswerCommand
}
