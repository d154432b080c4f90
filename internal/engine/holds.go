package engine

import (
	"cmp"
	"slices"
)

// Hold links one holder to one held combatant.
type Hold struct {
	ID           int       `json:"id"`
	Holder       string    `json:"holder"`
	Held         string    `json:"held"`
	StartedRound int       `json:"started_round"`
	State        HoldState `json:"state"`
	Marks        Marks     `json:"marks,omitempty"`
}

// HoldState is a game's own part of a hold. It is a value that states share, so
// a rule replaces it to change it.
type HoldState interface {
	// Fields returns a struct of what the hold's record and events show.
	Fields() any
	// Owners lists the combatants whose numbers [Holds.SecretFields] would reveal.
	Owners(hold *Hold) []string
}

// Involves reports whether the combatant is on either side of the hold.
func (h *Hold) Involves(id string) bool { return h.Holder == id || h.Held == id }

// HoldsBy returns the holds that c has on others, oldest first.
func (s *State) HoldsBy(c *Combatant) []*Hold {
	return s.holdsWhere(func(h *Hold) bool { return h.Holder == c.ID })
}

// HoldsOn returns the holds that others have on c, oldest first.
func (s *State) HoldsOn(c *Combatant) []*Hold {
	return s.holdsWhere(func(h *Hold) bool { return h.Held == c.ID })
}

// HoldsOf returns the holds that c is in, on either side, oldest first.
func (s *State) HoldsOf(c *Combatant) []*Hold {
	return s.holdsWhere(func(h *Hold) bool { return h.Involves(c.ID) })
}

func (s *State) holdsWhere(matches func(*Hold) bool) (holds []*Hold) {
	for _, hold := range s.Holds {
		if matches(hold) {
			holds = append(holds, hold)
		}
	}
	return holds
}

// HoldBetween returns the hold that holder has on held, or nil.
func (s *State) HoldBetween(holder, held *Combatant) *Hold {
	for _, hold := range s.Holds {
		if hold.Holder == holder.ID && hold.Held == held.ID {
			return hold
		}
	}
	return nil
}

// isHolding reports whether c holds anyone.
func (s *State) isHolding(c *Combatant) bool {
	return slices.ContainsFunc(s.Holds, func(h *Hold) bool { return h.Holder == c.ID })
}

// IsHeld reports whether anyone holds c.
func (s *State) IsHeld(c *Combatant) bool {
	return slices.ContainsFunc(s.Holds, func(h *Hold) bool { return h.Held == c.ID })
}

// Owners returns those whose numbers a hold's secret fields would reveal.
func (s *State) Owners(hold *Hold) (owners []*Combatant) {
	for _, id := range hold.State.Owners(hold) {
		owners = append(owners, s.Combatant(id))
	}
	return owners
}

// Linked returns these ids, and those of everyone linked to them by holds.
func (s *State) Linked(ids ...string) []string {
	linked := slices.Clone(ids)
	for i := 0; i < len(linked); i++ {
		for _, hold := range s.Holds {
			for _, side := range []string{hold.Holder, hold.Held} {
				if hold.Involves(linked[i]) && !slices.Contains(linked, side) {
					linked = append(linked, side)
				}
			}
		}
	}
	return linked
}

func (s *State) addHolds(holds ...*Hold) {
	s.Holds = append(s.Holds, holds...)
	slices.SortFunc(s.Holds, func(a, b *Hold) int { return cmp.Compare(a.ID, b.ID) })
}

// StartHold begins a hold. The rule then emits [HoldTaken].
func (p *Play) StartHold(holder, held *Combatant, state HoldState) *Hold {
	// A rule that runs again gets the ids that it had, whatever others have taken since.
	if p.holdsTaken == len(p.ledger.Holds) {
		p.LastHold++
		p.ledger.Holds = append(slices.Clip(p.ledger.Holds), p.LastHold)
	}
	hold := &Hold{ID: p.ledger.Holds[p.holdsTaken], Holder: holder.ID, Held: held.ID, StartedRound: p.Round, State: state}
	p.holdsTaken++
	p.addHolds(hold)
	return hold
}

// Ending is a way in which a hold or an effect ends. A game may add its own.
type Ending struct {
	Reason string
	// Text is a format. For a hold, 1 is the holder and 2 the held.
	Text string
}

// The endings that any game has.
var (
	Released     = Ending{"released", "%[1]s lets go of %[2]s."}
	Escaped      = Ending{"escaped", "%[2]s breaks free of %[1]s."}
	Interference = Ending{"interference", "%[1]s is pulled away from %[2]s."}
	HolderDown   = Ending{"holder_down", "%[1]s goes down, and %[2]s slips from the hold."}
	Death        = Ending{"dead", "Death ends the hold that %[1]s had on %[2]s."}
	Removed      = Ending{"removed", "%[1]s no longer holds %[2]s: one of them has left the fight."}
	FightOver    = Ending{"encounter_ended", "%[1]s lets go of %[2]s as the fight ends."}
)

// EndHold ends a hold and says so, unless it has ended already.
func (p *Play) EndHold(hold *Hold, how Ending, rule string) {
	i := slices.Index(p.Holds, hold)
	if i < 0 {
		return
	}
	p.Holds = slices.Delete(p.Holds, i, i+1)
	p.RecordEnding(hold, how, rule)
	p.endEffectsWhere(Unheld, func(bearer *Combatant, e *Effect) bool { return e.HeldBy == hold.Holder && bearer.ID == hold.Held })
	if ended := p.job.referee.Holds.Ended; ended != nil {
		ended(p, hold, how)
	}
}

// EndHoldsOf ends every hold that c is in.
func (p *Play) EndHoldsOf(c *Combatant, how Ending, rule string) {
	for _, hold := range p.HoldsOf(c) {
		p.EndHold(hold, how, rule)
	}
}

// RecordEnding says why a hold has ended. A rule calls it only to give another
// reason than it did earlier in the same command.
func (p *Play) RecordEnding(hold *Hold, how Ending, rule string) {
	p.log.holdEnded(p.State, hold, how)
	p.Emit(rule, func(Sight) Story {
		return Tell(HoldEnded{hold.Ref(), how.Reason}, how.Text, p.State.Combatant(hold.Holder), p.State.Combatant(hold.Held))
	})
}
