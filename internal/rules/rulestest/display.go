package rulestest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// These check what a game tells clients that do not know it.

// checkForms makes sure that the contract takes what the game's forms would send.
func checkForms(t *testing.T, r engine.Referee) {
	t.Helper()
	for _, field := range r.Display.Options {
		for _, value := range valuesOf(field) {
			if _, err := r.NewSetup(engine.Draft{Options: Encode(Object{field.Name: value})}); err != nil {
				t.Errorf("the form of options sends %s as %s: %v", field.Name, value, err)
			}
		}
	}
	for commandType, fields := range r.Display.Fields {
		cmd := Object{"type": Encode(commandType)}
		for _, field := range fields {
			cmd[field.Name] = valuesOf(field)[0]
		}
		// With nobody named it is refused, but only once its fields have been read.
		_, err := r.Prepare(engine.Position{State: &engine.State{}}, engine.Request{Command: decode[engine.Command](Encode(cmd))})
		if r.Move(commandType) == nil || strings.Contains(err.Error(), "field") {
			t.Errorf("the form of %s sends %s: %v", commandType, Encode(cmd), err)
		}
	}
}

func valuesOf(field engine.Field) (values []json.RawMessage) {
	switch field.Kind {
	case engine.NumberField:
		return []json.RawMessage{Encode(1)}
	case engine.TextField:
		return []json.RawMessage{Encode("text")}
	case engine.FlagField:
		return []json.RawMessage{Encode(true), Encode(false)}
	case engine.ChoiceField:
		for _, option := range field.Options {
			values = append(values, Encode(option.ID))
		}
	}
	return values
}

func (tb *Table) checkVitals(s *engine.State, c *engine.Combatant) {
	tb.t.Helper()
	vitals := tb.Referee.Display.VitalsIn(s, c)
	tb.require(vitals.Stats != "" && len(vitals.Gauges) > 0 && vitals.Gauges[0].ID == engine.Health, "%s lacks stats, or health as its first gauge", c)
	var ids []string
	for _, g := range vitals.Gauges {
		tb.require(g.Name != "" && !slices.Contains(ids, g.ID) && 0 <= g.Value && g.Value <= g.Max, "%s has the gauge %+v", c, g)
		ids = append(ids, g.ID)
		for _, wound := range g.Wounds {
			tb.require(slices.Contains(tb.Referee.DamageKinds, wound.Kind), "the gauge %s counts %s, which is no kind of damage", g.ID, wound.Kind)
		}
	}
}

func (tb *Table) checkLabels(s *engine.State) {
	tb.t.Helper()
	for _, record := range s.HoldRecords() {
		label := func(reader engine.Controls) string {
			return decode[engine.HoldLabel](tb.Referee.ShowHold(s, reader, record).Fields).Label
		}
		tb.require(label(nil) != "" && label(nobody) != "", "hold %d has no label", record.ID)
	}
}

func nobody(string) bool { return false }

// checkChanges writes a step's changes to a tabletop's tokens, and expects the new state.
func (tb *Table) checkChanges(step *Step) {
	tb.t.Helper()
	token := func(s *engine.State, id string) json.RawMessage {
		return Encode(Object{"sheet": Encode(s.Combatant(id).Sheet), "conditions": Encode(tb.Referee.ShownConditions(s, s.Combatant(id)))})
	}
	changes := tb.Referee.Changes(nil, tb.State, step.State)
	for _, c := range step.State.Combatants {
		if tb.State.Combatant(c.ID) == nil {
			continue
		}
		written := token(tb.State, c.ID)
		for _, change := range changes {
			if change.Combatant == c.ID {
				tb.require(string(change.From) != string(change.To), "%s is listed, but has not changed", change.Path)
				written = must(jsondoc.MergePatch(written, patchOf(change)))
			}
		}
		if want := token(step.State, c.ID); string(written) != string(want) {
			diff := cmp.Diff(withoutNulls(want), withoutNulls(written))
			tb.require(diff == "", "the changes leave the token of %s wrong (-state +token):\n%s", c, diff)
		}
	}
	for _, change := range tb.Referee.Changes(nobody, tb.State, step.State) {
		c := step.State.Combatant(change.Combatant)
		tb.require(!c.Hidden && (!c.Secret || change.Path == "/conditions"), "a spectator is told of %s of %s", change.Path, c)
	}
}

func patchOf(change engine.ValueChange) json.RawMessage {
	patch := change.To
	for _, name := range slices.Backward(strings.Split(change.Path, "/")[1:]) {
		patch = Encode(Object{name: patch})
	}
	return patch
}

// withoutNulls reads a document as a merge patch leaves it.
func withoutNulls(doc json.RawMessage) any {
	return decode[any](must(jsondoc.MergePatch(Encode(Object{}), doc)))
}

// checkAdjustments sends a listed command with all that is offered beside it.
func (tb *Table) checkAdjustments(cmd engine.Command) {
	tb.t.Helper()
	offered := tb.Referee.Adjustments(tb.Position, nil, cmd)
	if len(offered) == 0 {
		return
	}
	for _, a := range offered {
		if key := (engine.Key{Combatant: a.Combatant, Name: a.Name}); a.Options == nil {
			cmd.Modifiers.Set(key, 1)
		} else {
			cmd.Choices.Set(key, a.Options[len(tb.steps)%len(a.Options)].ID)
		}
	}
	_, err := tb.Referee.Prepare(tb.Position, engine.Request{Command: cmd})
	tb.require(err == nil, "%s is on offer, and gets: %v", line(cmd), err)
}
