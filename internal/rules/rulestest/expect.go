package rulestest

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Step is an accepted command, with what a test can expect of it.
type Step struct {
	engine.Step
	Command engine.Command

	t T
}

// String gives the outcome and the log, for messages.
func (s *Step) String() string {
	lines := []string{string(cmp.Or(s.Outcome, "waiting"))}
	for _, event := range s.Events {
		lines = append(lines, fmt.Sprintf("%s [%s]", event.Text, event.Rule))
	}
	return strings.Join(lines, "\n  ")
}

func (s *Step) expect(ok bool, format string, args ...any) *Step {
	s.t.Helper()
	if !ok {
		s.t.Fatalf("%s: want %s, got %s", Encode(s.Command), fmt.Sprintf(format, args...), s)
	}
	return s
}

// Is expects an outcome.
func (s *Step) Is(outcome engine.Outcome) *Step {
	s.t.Helper()
	return s.expect(s.Outcome == outcome, "%s", outcome)
}

// Waits expects an open prompt and, if any are given, exactly these options.
func (s *Step) Waits(who, name string, options ...string) *Step {
	s.t.Helper()
	for _, prompt := range s.Prompts() {
		if prompt.Combatant != who || prompt.Name != name {
			continue
		}
		var offered []string
		for _, option := range prompt.Options {
			offered = append(offered, option.ID)
		}
		return s.expect(options == nil || sameSet(offered, options), "the options %v and not %v", options, offered)
	}
	return s.expect(false, "a prompt for %s's %s", who, name)
}

// Cites expects an event for each of these rules.
func (s *Step) Cites(rules ...string) *Step {
	s.t.Helper()
	for _, rule := range rules {
		s.expect(slices.ContainsFunc(s.Events, func(e engine.Event) bool { return e.Rule == rule }), "an event that cites %s", rule)
	}
	return s
}

// Says expects these words in the log that a game master reads.
func (s *Step) Says(words string) *Step {
	s.t.Helper()
	return s.expect(slices.ContainsFunc(s.Events, func(e engine.Event) bool { return strings.Contains(e.Text, words) }), "the words %q", words)
}

// Emits expects an event of this type whose data has the brief's fields.
func (s *Step) Emits(eventType, brief string) *Step {
	s.t.Helper()
	var found []string
	for _, event := range s.Events {
		if event.Type != eventType {
			continue
		}
		if matches(event.Data, brief) {
			return s
		}
		found = append(found, string(event.Data))
	}
	return s.expect(false, "a %s event with {%s} among %v", eventType, brief, found)
}

// Rolled expects a roll whose record has the brief's fields: "total: 7, line: 2".
func (s *Step) Rolled(who, name, brief string) *Step {
	s.t.Helper()
	doc := Encode(s.Roll(who, name))
	return s.expect(matches(doc, brief), "{%s} in %s", brief, doc)
}

// Roll returns a roll that the step must have made.
func (s *Step) Roll(who, name string) engine.RollRecord {
	s.t.Helper()
	i := slices.IndexFunc(s.Rolls, func(r engine.RollRecord) bool { return r.Combatant == who && r.Name == name })
	s.expect(i >= 0, "a %s roll by %s", name, who)
	return s.Rolls[i]
}

// SeenBy returns, as one text, every event, roll and prompt of the step that
// reaches a player who controls these combatants: a spectator if there are none.
func (s *Step) SeenBy(controlled ...string) string {
	controls := func(id string) bool { return slices.Contains(controlled, id) }
	var lines []string
	add := func(content any, shown bool) {
		if shown {
			lines = append(lines, string(Encode(content)))
		}
	}
	for _, event := range s.Events {
		event, gets := event.For(controls)
		add(event.EventContent, gets)
	}
	for _, roll := range s.Rolls {
		add(roll.Secrecy.For(roll.RollContent, controls))
	}
	for _, w := range s.Waiting {
		for _, prompt := range w.PromptsKnownTo(controls, s.State) {
			add(prompt.For(controls), true)
		}
	}
	return strings.Join(lines, "\n")
}

// Hides expects that none of these words reach a spectator.
func (s *Step) Hides(words ...string) *Step {
	s.t.Helper()
	seen := s.SeenBy()
	for _, word := range words {
		s.expect(!strings.Contains(seen, word), "%q kept out of\n%s\n", word, seen)
	}
	return s
}

// Prompt returns the prompt that must be open for a combatant.
func (tb *Table) Prompt(who string) engine.Prompt {
	tb.t.Helper()
	open := tb.Prompts()
	i := slices.IndexFunc(open, func(p engine.Prompt) bool { return p.Combatant == who })
	tb.expect(i >= 0, "no prompt is open for %s", who)
	return open[i]
}

// Combatant returns a combatant who must be in the fight.
func (tb *Table) Combatant(id string) *engine.Combatant {
	tb.t.Helper()
	c := tb.State.Combatant(id)
	tb.expect(c != nil, "there is no combatant %s", id)
	return c
}

// HasHolds expects exactly these holds, oldest first. Each is written as
// "hero holds guard", then any " with 13" for its strength, and the names of its
// fields that are true.
func (tb *Table) HasHolds(holds ...string) *Table {
	tb.t.Helper()
	return tb.expect(slices.Equal(tb.holds(), holds), "the holds are %q, want %q", tb.holds(), holds)
}

func (tb *Table) holds() []string {
	var holds []string
	for _, hold := range tb.State.Holds {
		words := []string{hold.Holder, "holds", hold.Held}
		if strength := tb.Referee.Holds.Strength; strength != nil {
			words = append(words, "with", fmt.Sprint(strength(hold)))
		}
		fields := decode[Object](Encode(hold.State.Fields()))
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			if string(fields[name]) == "true" {
				words = append(words, name)
			}
		}
		holds = append(holds, strings.Join(words, " "))
	}
	return holds
}

// HoldEnded expects that holder's latest hold to end did so for this reason.
func (tb *Table) HoldEnded(holder string, reason string) *Table {
	tb.t.Helper()
	last := ""
	for _, grapple := range tb.ended {
		if grapple.Holder == holder {
			last = *grapple.EndReason
		}
	}
	return tb.expect(last == reason, "the hold of %s ended as %q, want %q", holder, last, reason)
}

// HasHold expects the brief's fields in the record of an active hold.
func (tb *Table) HasHold(holder, held, brief string) *Table {
	tb.t.Helper()
	records := tb.State.HoldRecords()
	i := slices.IndexFunc(records, func(r engine.HoldRecord) bool { return r.Holder == holder && r.Held == held })
	tb.expect(i >= 0, "%s does not hold %s", holder, held)
	return tb.expect(matches(Encode(records[i]), brief), "the hold is %s, want {%s}", Encode(records[i]), brief)
}

// HasTurn expects whose turn it is; "" for nobody's.
func (tb *Table) HasTurn(id string) *Table {
	tb.t.Helper()
	turn := tb.Referee.Turns.Current(tb.State)
	return tb.expect(turn == tb.State.Combatant(id), "the turn is that of %v, want %q", turn, id)
}

// HasSheet expects the brief's fields on a combatant's sheet.
func (tb *Table) HasSheet(id, brief string) *Table {
	tb.t.Helper()
	sheet := Encode(tb.Combatant(id).Sheet)
	return tb.expect(matches(sheet, brief), "the sheet of %s is %s, want {%s}", id, sheet, brief)
}

// HasConditions expects exactly these conditions, in any order.
func (tb *Table) HasConditions(id string, conditions ...string) *Table {
	tb.t.Helper()
	has := tb.Referee.ShownConditions(tb.State, tb.Combatant(id))
	return tb.expect(sameSet(has, conditions), "%s is %v, want %v", id, has, conditions)
}

// HasAction expects a combatant to have its action, or not.
func (tb *Table) HasAction(id string, want bool) *Table {
	tb.t.Helper()
	return tb.expect(tb.Referee.Turns.HasAction(tb.State, tb.Combatant(id)) == want, "has_action of %s is %t", id, !want)
}

func (tb *Table) expect(ok bool, format string, args ...any) *Table {
	tb.t.Helper()
	if !ok {
		tb.t.Fatalf("%s, after:\n%s", fmt.Sprintf(format, args...), tb.Transcript())
	}
	return tb
}

func sameSet(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// matches reports whether doc has the brief's fields, at any depth. A null in
// the brief also matches a field that is left out.
func matches(doc []byte, brief string) bool {
	return includes(decode[any](doc), decode[any](Encode(Brief(brief))))
}

func includes(got, want any) bool {
	wantFields, isObject := want.(map[string]any)
	gotFields, _ := got.(map[string]any)
	if !isObject || gotFields == nil {
		return reflect.DeepEqual(got, want)
	}
	for name := range wantFields {
		if !includes(gotFields[name], wantFields[name]) {
			return false
		}
	}
	return true
}
