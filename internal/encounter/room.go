package encounter

import (
	"context"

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
	// MaxSecretStays bounds what is kept to tell whose each secret is, which no undo shrinks.
	MaxSecretStays = 2000
)

// Players stop short of each limit and of the owner's quota, and their free rolls sooner,
// so that one of them can neither stop the fight nor keep a game master from mending it.
const (
	percentForFreeRolls = 90
	percentForPlayers   = 95
)

func percentFor(caller access.Caller, commandType string) int {
	switch {
	case caller.Role == access.GameMaster:
		return 100
	case commandType == engine.RollCommand:
		return percentForFreeRolls
	}
	return percentForPlayers
}

func (e *Encounter) checkRoom(caller access.Caller, commandType string) error {
	switch {
	case commandType == engine.EndCommand || !e.isFilledTo(percentFor(caller, commandType)):
		return nil
	case e.isFilledTo(100):
		return fault.Refuse(Full, "An encounter holds %d commands, %d MiB of history and %d MiB for retries and undo, and this one is full; end it, and create another with copy_from.",
			MaxCommands, MaxHistoryBytes>>20, MaxOverheadBytes>>20)
	case e.isFilledTo(percentForPlayers):
		return fault.Refuse(Full, "This encounter is nearly full, and the rest is kept for its game master; ask for a new one.")
	}
	return fault.Refuse(Full, "This encounter is nearly full, and takes no more free rolls from players; ask the game master to roll, or for a new one.")
}

func (e *Encounter) isFilledTo(percent int) bool {
	return e.Version > MaxCommands/100*percent ||
		e.HistoryBytes >= MaxHistoryBytes/100*percent || e.OverheadBytes >= MaxOverheadBytes/100*percent
}

// checkSecretStays lets an encounter that was stored with more play on.
func (next *successor) checkSecretStays() error {
	if next.secretStays() > max(MaxSecretStays, next.prior.secretStays()) {
		return fault.Refuse(Full, "Secret combatants may come and go %d times in one encounter, and this one has no room for more; end it, and create another with copy_from.", MaxSecretStays)
	}
	return nil
}

func (b *Books) secretStays() int {
	count := len(b.EverSecret)
	for _, stay := range b.Stays {
		count += len(stay.Absences)
	}
	return count
}

// checkQuota lets through a command that only completes what was begun.
func (s *Service) checkQuota(ctx context.Context, caller access.Caller, commandType string) error {
	if commandType == engine.EndCommand || commandType == engine.AnswerCommand {
		return nil
	}
	return s.meter.Admit(ctx, caller.Owner, percentFor(caller, commandType))
}
