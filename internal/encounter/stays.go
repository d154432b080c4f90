package encounter

import (
	"context"
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// Seats and secrets name a combatant by its id, which another may have had before it.
// This file keeps the two apart as combatants come and go.

// Stay is kept for each present combatant that came after the encounter began.
type Stay struct {
	// Since is the version at which it came, or came back.
	Since int `json:"since"`
	// Absences are when the secrets written under its id were not its own.
	Absences []Absence `json:"absences,omitempty"`
}

// Absence lies after From, and up to To.
type Absence struct {
	From Moment `json:"from"`
	To   Moment `json:"to"`
}

// Moment is how far an encounter's versions and holds had come.
type Moment struct {
	Version  int `json:"version"`
	LastHold int `json:"last_hold"`
}

func (e *Encounter) moment() Moment { return Moment{e.Version, e.State.LastHold} }

// onlyIn lists the combatants of one state whose ids are not in another.
func onlyIn(s, other *engine.State) (ids []string) {
	for i, c := range s.Combatants {
		inPlace := i < len(other.Combatants) && other.Combatants[i].ID == c.ID
		if !inPlace && other.Combatant(c.ID) == nil {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (next *successor) left() []string   { return onlyIn(next.prior.State, next.State) }
func (next *successor) joined() []string { return onlyIn(next.State, next.prior.State) }

func (next *successor) changesRoster() bool { return next.left() != nil || next.joined() != nil }

// absencesOfLeavers is for the undo that brings them back. The last of each has no end yet.
func (next *successor) absencesOfLeavers() map[string][]Absence {
	absences := map[string][]Absence{}
	for _, id := range next.left() {
		absences[id] = append(slices.Clip(next.prior.Stays[id].Absences), Absence{From: next.moment()})
	}
	return absences
}

func (next *successor) updateStays() {
	stays := map[string]Stay{}
	maps.Copy(stays, next.Stays)
	for _, id := range next.left() {
		delete(stays, id)
	}
	for _, id := range next.joined() {
		stays[id] = Stay{Since: next.Version, Absences: next.absencesOf(next.State.Combatant(id))}
	}
	next.Stays = stays
}

// absencesOf is for a combatant that has just arrived.
func (next *successor) absencesOf(c *engine.Combatant) []Absence {
	secretsOfOthers := next.prior.EverSecret
	if c.Character != nil { // which is the same combatant each time that it comes
		secretsOfOthers = next.prior.SecretStrangers
	}
	if !slices.Contains(secretsOfOthers, c.ID) {
		return nil
	}
	absences := []Absence{{}}
	if undone := next.change.Undone; undone != nil && undone.Absences[c.ID] != nil {
		absences = slices.Clone(undone.Absences[c.ID])
	}
	absences[len(absences)-1].To = next.prior.moment()
	return absences
}

// moveSeats takes whoever leaves off the seats, and puts back whoever returns.
func (next *successor) moveSeats(ctx context.Context, locked Locked) error {
	undone, unseated := next.change.Undone, next.left()
	if undone == nil {
		unseated = append(unseated, next.joined()...) // a newcomer starts with no seat
	}
	if err := locked.Unseat(ctx, next.Version, unseated); err != nil {
		return err
	}
	for _, id := range next.joined() {
		var err error
		if undone != nil {
			err = locked.Reseat(ctx, undone.CommandID, id)
		} else if next.State.Combatant(id).Character != nil {
			err = locked.ReseatCharacter(ctx, id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// withoutLatecomers keeps a request that was slow to arrive from acting for someone
// who has taken over an id since its seat was looked up.
func (e *Encounter) withoutLatecomers(caller access.Caller) access.Caller {
	isLate := func(id string) bool { return e.Stays[id].Since > caller.AsOf }
	if caller.EncounterID == e.ID && slices.ContainsFunc(caller.Combatants, isLate) {
		caller.Combatants = slices.DeleteFunc(slices.Clone(caller.Combatants), isLate)
	}
	return caller
}
