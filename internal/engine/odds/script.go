package odds

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// A step is one thing that a forecast tries in each round: an intent, or else all
// the commands of a routine.
type step struct {
	intent *engine.Intent
	// actor is whose turn it belongs to, and foes are those of a routine. Both are
	// places in the group.
	actor int
	foes  []int

	// pointer is where a planned command stands in the plan.
	pointer string
}

// longestRoutine is far more commands than any turn has.
const longestRoutine = 100

func (st *step) mostCommands() int {
	if st.intent == nil {
		return longestRoutine
	}
	return 1
}

// try reports whether the step has a command that the rules accept. If not, it may
// be because a planned one is wrong in itself.
func (st *step) try(r *engine.Rehearsal) (accepted bool, mistake error) {
	if st.intent == nil {
		return r.TryRoutine(st.actor, st.foes), nil
	}
	return r.Try(st.intent), r.Mistake()
}

// A script is a plan as one group plays it: the steps of each round.
type script struct {
	group
	referee engine.Referee
	rounds  [][]*step
}

// part is one combatant's steps. In a game without turns, start and end are nil.
type part struct {
	*engine.Combatant
	start, routine, end *step
	planned             []*step
}

func (p Plan) script(referee engine.Referee, g group, asker engine.Controls) (*script, error) {
	parts, quarrels := make([]*part, len(g.Combatants)), p.quarrels(referee.Ruleset, g.State)
	for i, c := range g.Combatants {
		parts[i] = &part{Combatant: c}
		if referee.Turns.Stage != nil {
			start, end := referee.IntendTurn(c.ID)
			parts[i].start, parts[i].end = &step{intent: start, actor: i}, &step{intent: end, actor: i}
		}
		if planned := p.hasCommandBy(c.ID); i < g.size && (planned && p.Rest == Routine || !planned && p.Others == Routine) {
			parts[i].routine = &step{actor: i, foes: g.foesOf(c, quarrels)}
		}
	}
	var planned []*step
	for i, cmd := range p.Commands {
		if actor := g.indexOf(cmd.Actor); actor >= 0 && actor < g.size {
			intent, err := referee.Intend(g.State, asker, cmd)
			if err != nil {
				return nil, fault.Under(pointerTo(i), err)
			}
			st := &step{intent: intent, actor: actor, pointer: pointerTo(i)}
			planned, parts[actor].planned = append(planned, st), append(parts[actor].planned, st)
		}
	}
	nextRound, err := referee.Intend(g.State, asker, engine.Command{Type: engine.NextRoundCommand})
	if err != nil {
		return nil, err
	}

	w := writer{parts: parts, planned: planned, inOrder: g.Settings.Order == engine.InitiativeOrder, planFirst: !p.ByInitiative}
	whole := func(*engine.Combatant) engine.TurnStage { return engine.TurnDue }
	first, later := w.round(whole), slices.Insert(w.round(whole), 0, &step{intent: nextRound})
	if referee.Turns.Stage != nil {
		first = w.round(referee.Turns.Stage)
	}
	// From here on the script says whose turn it is.
	g.Settings.Order = engine.FreeOrder
	return &script{g, referee, append([][]*step{first}, slices.Repeat([][]*step{later}, p.Rounds-1)...)}, nil
}

// writer puts the steps of a round in order.
type writer struct {
	parts   []*part
	planned []*step
	// inOrder is set if a turn that is over cannot be used.
	inOrder, planFirst bool
}

// round returns the steps of a round whose turns have come to these stages. The plan
// may go first, and then everyone else by initiative. But in initiative order one who
// does nothing keeps its place, as the start and end of its turn may hurt.
func (w writer) round(stage func(*engine.Combatant) engine.TurnStage) (steps []*step) {
	add := func(some ...*step) {
		steps = append(steps, slices.DeleteFunc(some, func(st *step) bool { return st == nil })...)
	}
	missed := func(p *part) bool { return w.inOrder && stage(p.Combatant) == engine.TurnOver }
	waiting := slices.DeleteFunc(slices.Clone(w.parts), missed)
	slices.SortStableFunc(waiting, func(a, b *part) int { return cmp.Compare(b.Initiative, a.Initiative) })
	if !w.planFirst {
		if i := slices.IndexFunc(waiting, func(p *part) bool { return stage(p.Combatant) == engine.TurnOpen }); i > 0 {
			waiting = slices.Concat(waiting[i:i+1], waiting[:i], waiting[i+1:])
		}
		for _, p := range waiting {
			add(slices.Concat([]*step{p.start}, p.planned, []*step{p.routine, p.end})...)
		}
		return steps
	}
	order := slices.Clone(waiting)
	passIdle := func(due func(*part) bool) {
		waiting = slices.DeleteFunc(waiting, func(p *part) bool {
			passes := p.planned == nil && p.routine == nil && due(p)
			if passes {
				add(p.start, p.end)
			}
			return passes
		})
	}

	passIdle(func(p *part) bool { return stage(p.Combatant) == engine.TurnOpen })
	for _, st := range w.planned {
		actor := w.parts[st.actor]
		if missed(actor) {
			continue
		}
		if st == actor.planned[0] {
			if w.inOrder && stage(actor.Combatant) == engine.TurnDue {
				passIdle(func(p *part) bool { return slices.Index(order, p) < slices.Index(order, actor) })
			}
			add(actor.start)
		}
		if add(st); st == actor.planned[len(actor.planned)-1] {
			add(actor.routine, actor.end)
		}
	}
	for _, p := range waiting {
		if p.planned == nil {
			add(p.start, p.routine, p.end)
		}
	}
	return steps
}
