package rulestest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// require fails the test, showing the fight so far, unless ok.
func (tb *Table) require(ok bool, format string, args ...any) {
	tb.t.Helper()
	tb.expect(ok, "broken invariant: "+format, args...)
}

func (tb *Table) checkStep(step *Step) {
	tb.t.Helper()
	// The transcript of a failure should end with the step at fault.
	tb = tb.Fork(tb.t)
	tb.steps = append(tb.steps, step)

	if waiting := step.Position.Command(step.ID()); step.Outcome == "" {
		tb.require(waiting != nil && len(waiting.Prompts) > 0, "a waiting command has no prompt")
	} else {
		tb.require(waiting == nil, "a resolved command still waits")
		tb.require(slices.Contains(tb.Referee.Move(step.Type).About().Outcomes, step.Outcome), "%s does not declare the outcome %s", step.Type, step.Outcome)
	}
	tb.require(len(step.Events) > 0, "an accepted command has no event")
	for _, event := range step.Events {
		tb.checkRule(event.Rule)
		for _, content := range everyForm(event.EventContent, event.Secrecy) {
			tb.checkSentence(content.Text)
			tb.checkPayload(cmp.Or(content.StandIn, event.Type), content.Data)
		}
	}
	for _, roll := range step.Rolls {
		tb.checkRule(roll.Rule)
		tb.require(slices.Contains(tb.Referee.AllRollNames(), roll.Name), "the roll name %s is not declared", roll.Name)
	}
	for _, prompt := range step.Prompts() {
		tb.checkPrompt(prompt)
	}
	for _, hold := range tb.State.Holds {
		active := slices.ContainsFunc(step.State.Holds, func(h *engine.Hold) bool { return h.ID == hold.ID })
		ended := slices.ContainsFunc(step.Ended, func(g engine.HoldRecord) bool { return g.ID == hold.ID })
		tb.require(active != ended, "hold %d is active: %t, and on record as ended: %t", hold.ID, active, ended)
	}
	tb.checkDeclared(step)
	tb.checkState(step.State)
	tb.checkUndo(step)
}

// checkUndo takes back a command that has had no answers yet.
func (tb *Table) checkUndo(step *Step) {
	tb.t.Helper()
	if len(step.Steps) > 1 {
		return
	}
	back, _, err := step.TakeBack(&step.Trace)
	tb.require(err == nil, "it cannot be taken back: %v", err)
	back.State.LastHold = tb.State.LastHold
	tb.require(bytes.Equal(Encode(back.State), Encode(tb.State)), "undo gives %s, not %s", Encode(back.State), Encode(tb.State))
}

func everyForm[V any](full V, secrecy *engine.Secrecy[V]) []V {
	forms := []V{full}
	if secrecy != nil {
		for _, form := range secrecy.Redactions {
			if form.Content != nil {
				forms = append(forms, *form.Content)
			}
		}
	}
	return forms
}

func (tb *Table) checkPayload(eventType string, data json.RawMessage) {
	tb.t.Helper()
	payload := Encode(Object{"type": Encode(eventType), "data": data})
	err := theContract().CheckStrictly("EventPayload", payload)
	tb.require(err == nil, "%s does not fit the contract: %v", payload, err)
}

func (tb *Table) checkPrompt(prompt engine.Prompt) {
	tb.t.Helper()
	for _, content := range everyForm(prompt.PromptContent, prompt.Secrecy) {
		tb.checkSentence(content.Text)
	}
	if prompt.Kind != engine.ChoicePrompt {
		return
	}
	choice := tb.Referee.Choice(prompt.Name)
	tb.require(choice.Name != "", "the choice %s is not declared", prompt.Name)
	offered := slices.ContainsFunc(prompt.Options, func(o engine.Option) bool { return o.ID == prompt.Default })
	tb.require(offered || prompt.Missing != nil && prompt.Default == "", "the default of %s is not on offer", prompt.Name)
	for _, option := range prompt.Options {
		tb.require(option.Label != "", "the option %s has no label", option.ID)
		tb.require(len(choice.Options) == 0 || slices.Contains(choice.Options, option.ID), "the option %s of %s is not declared", option.ID, prompt.Name)
	}
}

func (tb *Table) checkRefusal(err error) {
	tb.t.Helper()
	if refusal, ok := errors.AsType[*fault.Refusal](err); ok {
		tb.checkRule(refusal.Rule)
		tb.checkSentence(refusal.Detail)
		tb.require(theContract().CheckStrictly("ProblemCode", Encode(refusal.Code)) == nil, "the contract lacks the code %s", refusal.Code)
		return
	}
	_, invalid := errors.AsType[*fault.Invalid](err)
	tb.require(invalid, "%q is neither a refusal nor a mistake that the sender can mend", err)
}

func (tb *Table) checkRule(id string) {
	tb.t.Helper()
	tb.require(slices.ContainsFunc(tb.Referee.AllRules(), func(r engine.Rule) bool { return r.ID == id }), "the rule %q is cited but not described", id)
	if !tb.uncounted {
		cited.Store(id, true)
	}
}

var (
	sentence = regexp.MustCompile(`^\S.*[.?!]["”)]?$`)
	// What a slip in a format string, or an empty clause, leaves behind.
	debris = regexp.MustCompile(`%!|<nil>|0x[0-9a-f]{6}|  | [.,;:)]( |$)|\(\)|[,;:][.,]|[^.]\.\.( |$)`)
)

func (tb *Table) checkSentence(text string) {
	tb.t.Helper()
	tb.require(sentence.MatchString(text) && !debris.MatchString(text), "%q is not a clean sentence", text)
}

func (tb *Table) checkState(s *engine.State) {
	tb.t.Helper()
	err := tb.Referee.CheckHolds(s)
	tb.require(err == nil, "the holds cannot be: %v", err)
	for _, c := range s.Combatants {
		tb.require(!c.Sheet.Dead() || c.Sheet.Down(), "%s is dead but not down", c)
		tb.require(!c.Sheet.Down() || !tb.Referee.Turns.HasAction(s, c), "%s has an action while down", c)
		for _, condition := range tb.Referee.ShownConditions(s, c) {
			tb.require(slices.Contains(tb.Referee.AllConditions(), condition), "the condition %s is not declared", condition)
		}
		tb.checkEffects(s, c)
		tb.checkVitals(s, c)
		postBack(tb, c.Sheet, tb.Referee.Schemas.CheckSheet, tb.Referee.NewSheet)
	}
	tb.checkLabels(s)
	postBack(tb, s.Options, tb.Referee.Schemas.CheckOptions, tb.Referee.NewOptions)
}

// postBack checks that a client can send what it was given, to no effect.
func postBack[V any](tb *Table, value V, check func(string, []byte) error, read func(json.RawMessage) (V, error)) {
	tb.t.Helper()
	doc := Encode(value)
	again, err := read(doc)
	err = errors.Join(err, check(tb.Referee.ID, doc))
	tb.require(err == nil, "%s cannot be posted back: %v", doc, err)
	tb.require(bytes.Equal(Encode(again), doc), "%s changes when it is posted back", doc)
}
