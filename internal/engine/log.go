package engine

import "slices"

// log is what a run has written for people to read. A nil log writes nothing,
// and costs nothing: it is no interface so that rules' closures stay on the stack.
type log struct {
	events  []Event
	rolls   []RollRecord
	ended   []HoldRecord
	prompts []Prompt
}

func (l *log) event(rule string, tell func(Sight) Story) {
	if l != nil {
		l.events = append(l.events, NewEvent(rule, tell))
	}
}

func (l *log) prompt(write func() Prompt) {
	if l != nil {
		l.prompts = append(l.prompts, write())
	}
}

func (l *log) conditionsOf(c *Combatant) []string {
	if l == nil {
		return nil
	}
	return c.Current().Conditions()
}

func (l *log) holdEnded(s *State, hold *Hold, how Ending) {
	if l == nil {
		return
	}
	record := s.holdRecord(hold)
	record.EndedRound, record.EndReason = new(s.Round), new(how.Reason)
	l.ended = append(slices.DeleteFunc(l.ended, func(r HoldRecord) bool { return r.ID == hold.ID }), record)
}
