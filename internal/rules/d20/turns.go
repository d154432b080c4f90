package d20

import "github.com/clinch-rpg/clinch/internal/engine"

const (
	// turnHad is on whoever's turn has started this round, and turnOpen until it ends.
	turnHad  engine.Mark = "turn_had"
	turnOpen engine.Mark = "turn_open"
	// orderFixed is on a fight in its first round, once initiative is no longer
	// being entered.
	orderFixed engine.Mark = "order_fixed"
)

var turnBegun = engine.Marked(turnHad, turnOpen)

// Turns gives each living combatant one turn in a round.
type Turns struct {
	// Rule is cited for turns, and OrderRule for their order.
	Rule, OrderRule string
	// Able reports whether c can act. If not, its turn ends by itself.
	Able func(c *engine.Combatant) bool
	// Starts and Ends are what happens at the edges of a turn, with all that they
	// can roll and ask. To change c, they get it from [engine.Play.Combatant].
	Starts, Ends func(p *engine.Play, c *engine.Combatant)
	Rolls, Asks  engine.Names
	// A new round clears a combatant's marks, except for those that go as its own
	// turn starts, and those that last until a rule clears them.
	UntilTurn, Lasting []engine.Mark
}

// ForEngine adds what the game's own costs decide, and the rolls that can follow any command.
func (t *Turns) ForEngine(hasAction func(*engine.State, *engine.Combatant) bool, canAct func(*engine.Check), rolls engine.Names) engine.Turns {
	return engine.Turns{
		Current: t.Current, HasAction: hasAction, CanAct: canAct, Settle: t.settle, Rolls: rolls,
		Stage: StageOf, Start: t.start, End: t.end,
	}
}

// ByInitiative reports whether each turn starts as the one before ends.
func ByInitiative(s *engine.State) bool { return s.Settings.Order == engine.InitiativeOrder }

// HasBegun reports whether the order is fixed.
func HasBegun(s *engine.State) bool { return s.Round > 1 || s.Marks.Has(orderFixed) }

// Current returns whose turn it is, or nil.
func (t *Turns) Current(s *engine.State) *engine.Combatant {
	switch {
	case s.Ended:
		return nil
	case ByInitiative(s) && !HasBegun(s):
		return foremost(s, t.Able)
	}
	return OpenTurn(s)
}

// StageOf returns how far the turn of c has come in this round.
func StageOf(c *engine.Combatant) engine.TurnStage {
	switch {
	case c.Marks.Has(turnOpen):
		return engine.TurnOpen
	case c.Marks.Has(turnHad):
		return engine.TurnOver
	}
	return engine.TurnDue
}

// OpenTurn returns whose turn has started and not ended, or nil.
func OpenTurn(s *engine.State) *engine.Combatant {
	return foremost(s, func(c *engine.Combatant) bool { return c.Marks.Has(turnOpen) })
}

func nextDue(s *engine.State) *engine.Combatant {
	return foremost(s, func(c *engine.Combatant) bool { return !c.Marks.Has(turnHad) && !c.Sheet.Dead() })
}

// foremost returns the eligible combatant of highest initiative, or nil.
func foremost(s *engine.State, eligible func(*engine.Combatant) bool) (first *engine.Combatant) {
	for _, c := range s.Combatants {
		if (first == nil || c.Initiative > first.Initiative) && eligible(c) {
			first = c
		}
	}
	return first
}

// MayActNow reports whether the order lets c spend something.
func (t *Turns) MayActNow(s *engine.State, c *engine.Combatant) bool {
	return !ByInitiative(s) || t.Current(s) == c
}

// MustBeInOrder is the check for whatever has a cost.
func (t *Turns) MustBeInOrder(c *engine.Check, outOfTurn bool) {
	if ByInitiative(c.State) {
		c.ClaimEveryone()
		if !outOfTurn {
			t.mustHaveTurn(c, t.OrderRule)
		}
	}
}

func (t *Turns) mustHaveTurn(c *engine.Check, rule string) {
	if turn := t.Current(c.State); turn == nil {
		c.Refuse(engine.NotYourTurn, rule, "It is not the turn of %s; the game master must start one, or the next round.", c.Actor)
	} else if turn != c.Actor {
		c.Refuse(engine.NotYourTurn, rule, "It is the turn of %s, not of %s.", turn, c.Actor)
	}
}

// Begin fixes the order, and so really starts the turn that was only shown.
func (t *Turns) Begin(p *engine.Play) {
	if p.Round > 1 {
		return
	}
	first := !HasBegun(p.State)
	// It counts every time, so that undoing one command leaves the others' mark.
	p.Marks.Add(orderFixed, 1)
	if first {
		t.settle(p)
	}
}

// settle ends a turn that its owner cannot use, and starts the next.
func (t *Turns) settle(p *engine.Play) {
	for HasBegun(p.State) {
		switch open := OpenTurn(p.State); {
		case open != nil && !t.Able(open):
			t.closeOpen(p)
		case open == nil && ByInitiative(p.State) && nextDue(p.State) != nil:
			t.give(p, nextDue(p.State), t.OrderRule)
		default:
			return
		}
	}
}

func (t *Turns) give(p *engine.Play, c *engine.Combatant, rule string) {
	p.Emit(rule, func(engine.Sight) engine.Story { return engine.Tell(turnStarted{c.ID}, "It is the turn of %s.", c) })
	t.start(p, c)
}

// closeOpen ends the open turn, if there is one.
func (t *Turns) closeOpen(p *engine.Play) {
	if c := OpenTurn(p.State); c != nil {
		t.end(p, c)
		p.Emit(t.Rule, func(engine.Sight) engine.Story { return engine.Tell(turnEnded{c.ID}, "The turn of %s ends.", c) })
	}
}

func (t *Turns) start(p *engine.Play, c *engine.Combatant) {
	marks := marksOf(p, c).With(turnBegun)
	for _, mark := range t.UntilTurn {
		marks.Clear(mark)
	}
	p.SetMarks(c, marks)
	p.TurnStarts(c)
	t.Starts(p, c)
}

func (t *Turns) end(p *engine.Play, c *engine.Combatant) {
	t.Ends(p, c)
	p.TurnEnds(c)
	marks := marksOf(p, c)
	marks.Clear(turnOpen)
	p.SetMarks(c, marks)
}

// marksOf returns the present marks of someone whose sheet has no part in the command.
func marksOf(p *engine.Play, c *engine.Combatant) engine.Marks { return p.State.Combatant(c.ID).Marks }

// AwaitsShownTurn reports whether an effect ends by the turn that is shown before
// the order is fixed. It means the turn after that one, so applying it must claim
// everyone, and [Turns.Begin] first.
func (t *Turns) AwaitsShownTurn(s *engine.State, e engine.Effect) bool {
	if e.Until == nil || HasBegun(s) {
		return false
	}
	shown := t.Current(s)
	return shown != nil && shown.ID == e.Until.Of
}
