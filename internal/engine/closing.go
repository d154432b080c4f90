package engine

import "slices"

// close makes sure that whoever has read of the command gets its last event,
// which carries the outcome.
func (step *Step) close(resumed bool) {
	last, public := len(step.Events)-1, -1
	for i, event := range step.Events {
		if event.reachesAll() {
			public = i
		}
	}
	noticed := public >= 0 || resumed && step.KnownOnlyWith() == nil
	if last >= 0 && (step.Outcome == "" || !noticed || public == last) {
		return
	}
	closing := NewEvent(RuleAction, func(v Sight) Story { return Tell(Resolved{step.TypeFor(v)}, "That settles it.") })
	closing = closing.HiddenWith(step.KnownOnlyWith())
	if public >= 0 {
		// A closing event would tell that something secret came before it. So those
		// who may not know that read the last public event here, and not in its place.
		owners := union(step.Events[public].Secrecy.owners(), step.Events[last].Secrecy.owners(), closing.Secrecy.owners())
		closing.Secrecy = &Secrecy[EventContent]{Secret: owners, Redactions: step.Events[public].asStandIn()}
		step.Events[public] = step.Events[public].HiddenWith(owners)
	}
	step.Events = append(step.Events, closing)
}

// asStandIn returns the forms in which lesser readers get e in place of another event.
func (e Event) asStandIn() (forms []Redaction[EventContent]) {
	owners := e.Secrecy.owners()
	if len(owners) > maxPersonalRedactions {
		owners = nil
	}
	for _, shown := range slices.Concat(owners, []string{""}) {
		seen, _ := e.For(func(id string) bool { return id == shown })
		seen.Cites, seen.StandIn = seen.Rule, seen.Type
		forms = append(forms, Redaction[EventContent]{shown, &seen.EventContent})
	}
	return forms
}
