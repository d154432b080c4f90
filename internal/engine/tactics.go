package engine

import "slices"

// Tactics is what forecasts and advice need of a game, beside its rules.
type Tactics struct {
	// Routine picks a sensible combatant's next command with [Move.Try], and reports
	// whether it has one. It is called until it has none, so each must use something up.
	Routine func(r *Routine) bool
	// Advised are the types of command that someone could keep spending its action on.
	Advised []string
	// WholeTurn, if set, returns the commands that spend a whole turn on cmd, or
	// nil if it is no way to spend the action.
	WholeTurn func(actor *Combatant, cmd Command) []Command
	// Unhurt, if set, returns a copy of a sheet without its wounds. It promises that
	// routines and checks know those only by the conditions that they bring, and so
	// does a rule, unless it can go on to [Play.Alter] the sheet. A blow is then worked
	// out once, and not again for each state of its striker's health.
	Unhurt func(Sheet) Sheet
}

// TurnStage is how far a combatant's turn has come in this round.
type TurnStage int

// The stages of a turn.
const (
	TurnDue TurnStage = iota
	TurnOpen
	TurnOver
)

// Routine is one combatant's choice of what to do next. It changes nothing.
type Routine struct {
	*State
	Actor *Combatant
	// Foes are not down. The actor's holders come first, and then its captives.
	Foes []*Combatant

	rehearsal *Rehearsal
}

// TryRoutine is [Rehearsal.Try] for the next command of a routine. The actor and
// its foes are given by their places in the state.
func (r *Rehearsal) TryRoutine(actor int, foes []int) bool {
	s, routine := r.State, &r.routine
	me := s.Combatants[actor]
	if me.Sheet.Down() || r.referee.Tactics.Routine == nil {
		return false
	}
	*routine = Routine{State: s, Actor: me, Foes: routine.Foes[:0], rehearsal: r}
	for _, i := range foes {
		if foe := s.Combatants[i]; !foe.Sheet.Down() {
			routine.Foes = append(routine.Foes, foe)
		}
	}
	routine.putNearestFirst()
	return r.referee.Tactics.Routine(routine)
}

func (r *Routine) putNearestFirst() {
	// In a crowd there are many holds, and few of them are the actor's.
	own := make([]*Hold, 0, 4)
	for _, hold := range r.Holds {
		if hold.Involves(r.Actor.ID) {
			own = append(own, hold)
		}
	}
	distance := func(foe *Combatant) int {
		nearest := 2
		for _, hold := range own {
			switch foe.ID {
			case hold.Holder:
				return 0
			case hold.Held:
				nearest = 1
			}
		}
		return nearest
	}
	if len(own) > 0 {
		slices.SortStableFunc(r.Foes, func(a, b *Combatant) int { return distance(a) - distance(b) })
	}
}

// Try reports whether the rules allow the actor this move now, and if so makes it
// the routine's choice. Other, unless nil, is its target or the holder that it names.
func (m *Move[A]) Try(r *Routine, other *Combatant, args A) bool {
	intent := &r.rehearsal.chosen
	cmd := &intent.command
	intent.roles, intent.move = m.Roles, m.with(args)
	cmd.Type, cmd.Actor, cmd.Target, cmd.From = m.Type, r.Actor.ID, "", ""
	switch {
	case other == nil:
	case m.Roles.Has(FromHolder):
		cmd.From = other.ID
	default:
		cmd.Target = other.ID
	}
	return r.rehearsal.Try(intent)
}
