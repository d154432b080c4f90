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
		step.Events[public].Secrecy, closing.Secrecy = postpone(step.Events[public], step.Events[public+1:], closing)
	}
	step.Events = append(step.Events, closing)
}

// postpone keeps a closing event from telling that secret ones came before it. Those
// who get none of them read the last public event in its stead, and not in its own place.
func postpone(public Event, secrets []Event, closing Event) (inPlace, atClose *Secrecy[EventContent]) {
	owners := union(public.Secrecy.owners(), secrets[len(secrets)-1].Secrecy.owners(), closing.Secrecy.owners())
	inPlace, atClose = &Secrecy[EventContent]{Secret: owners}, &Secrecy[EventContent]{Secret: owners}
	// These come first, since a reader gets the first form that fits.
	insiders := ifFew(insidersOf(secrets))
	for _, id := range insiders {
		inPlace.Redactions = append(inPlace.Redactions, public.formFor(id))
		atClose.Redactions = append(atClose.Redactions, closing.formFor(id))
	}
	inPlace.Redactions = append(inPlace.Redactions, Redaction[EventContent]{})
	for _, id := range append(without(ifFew(public.Secrecy.owners()), insiders), "") {
		atClose.Redactions = append(atClose.Redactions, public.formFor(id))
	}
	return inPlace, atClose
}

// insidersOf lists the combatants whose players get any of these events.
func insidersOf(events []Event) (ids []string) {
	for _, e := range events {
		for _, id := range e.Secrecy.owners() {
			if _, gets := e.For(only(id)); gets && !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func ifFew(ids []string) []string {
	if len(ids) > maxPersonalRedactions {
		return nil
	}
	return ids
}

// formFor returns e as the player of one combatant, or of none, gets it. It has its
// type and rule, so it can stand in for another event.
func (e Event) formFor(id string) Redaction[EventContent] {
	seen, _ := e.For(only(id))
	seen.Cites, seen.StandIn = seen.Rule, seen.Type
	return Redaction[EventContent]{id, &seen.EventContent}
}
