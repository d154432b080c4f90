package engine

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Event is one thing that happened, with the rule that caused it.
type Event struct {
	Type string `json:"type"`
	Rule string `json:"rule"`
	EventContent
	Secrecy *Secrecy[EventContent] `json:"secrecy,omitempty"`
}

// EventContent is an event as one reader gets it.
type EventContent struct {
	Text string          `json:"text"`
	Data json.RawMessage `json:"data"`
	// Cites, if set, stands for a rule that would tell this reader too much.
	Cites string `json:"cites,omitempty"`
	// StandIn, if set, is the type of an earlier event, which this reader gets here instead.
	StandIn string `json:"stand_in,omitempty"`
}

// For returns the event as one reader gets it, if it does.
func (e Event) For(reader Controls) (Event, bool) {
	content, ok := e.Secrecy.For(e.EventContent, reader)
	return Event{Type: cmp.Or(content.StandIn, e.Type), Rule: cmp.Or(content.Cites, e.Rule), EventContent: EventContent{Text: content.Text, Data: content.Data}}, ok
}

// Fact is an event's typed data. Its fields are in the contract, and those that
// can be secret are optional. It gives the id of whomever it is about in a field
// named combatant, actor, target, holder or held.
type Fact interface {
	EventType() string
}

// Story is what a rule has to say to one reader. The zero Story says nothing.
type Story struct {
	Fact Fact
	Text string
}

// Tell makes a story.
func Tell(fact Fact, format string, args ...any) Story {
	return Story{Fact: fact, Text: fmt.Sprintf(format, args...)}
}

// NewEvent writes an event for every kind of reader. A game master's story
// cannot be empty.
func NewEvent(rule string, tell func(Sight) Story) Event {
	event := Event{Rule: rule}
	full, secrecy := redact(func(v Sight) *EventContent {
		story := tell(v)
		if story.Fact == nil {
			return nil
		}
		event.Type = story.Fact.EventType()
		return &EventContent{Text: story.Text, Data: jsondoc.MustEncode(story.Fact)}
	})
	event.EventContent, event.Secrecy = *full, secrecy
	return event
}

// The facts of the events that any ruleset can emit.
type (
	// Rolled reports a roll.
	Rolled struct {
		Combatant string `json:"combatant"`
		Name      string `json:"name"`
		Source    string `json:"source"`
		Faces     []int  `json:"faces,omitempty"`
		// SpecialDice is how many of the last faces are not of regular dice.
		SpecialDice int    `json:"special_dice,omitempty"`
		Total       *int   `json:"total,omitempty"`
		Result      string `json:"result,omitempty"`
	}
	// RuleApplied explains a step whose effect other events report.
	RuleApplied struct {
		Combatant string `json:"combatant"`
	}
	// HoldTaken reports a new hold.
	HoldTaken struct {
		HoldRef
		// Fields is an object of the game's own fields.
		Fields json.RawMessage
	}
	// HoldChanged reports a change in a hold's state.
	HoldChanged HoldTaken
	// HoldEnded reports the end of a hold.
	HoldEnded struct {
		HoldRef
		Reason string `json:"reason"`
	}
	// AttackFailed reports a grapple or strike that came to nothing.
	AttackFailed struct {
		Actor   string  `json:"actor"`
		Target  string  `json:"target"`
		Outcome Outcome `json:"outcome"`
	}
	// Damaged reports damage of one kind, after every reduction.
	Damaged struct {
		Combatant string `json:"combatant"`
		Source    string `json:"source,omitempty"`
		Kind      string `json:"kind,omitempty"`
		Amount    *int   `json:"amount,omitempty"`
	}
	// Healed reports damage of one kind that is taken off.
	Healed Damaged
	// ConditionsChanged reports conditions that follow from a sheet.
	ConditionsChanged struct {
		Combatant string   `json:"combatant"`
		Gained    []string `json:"gained"`
		Lost      []string `json:"lost"`
	}
	// EffectApplied reports an effect that begins, or replaces one with its id.
	EffectApplied struct {
		Combatant string `json:"combatant"`
		Effect    string `json:"effect_id"`
	}
	// EffectEnded reports the end of an effect.
	EffectEnded struct {
		Combatant string `json:"combatant"`
		Effect    string `json:"effect_id"`
		Reason    string `json:"reason"`
	}
	// PromptOpened reports a question that a command waits on.
	PromptOpened struct {
		Prompt    string `json:"prompt"`
		Combatant string `json:"combatant"`
		Kind      string `json:"kind"`
		Name      string `json:"name"`
	}
	// PromptClosed reports a prompt that was answered or withdrawn.
	PromptClosed struct {
		PromptOpened
		Answered bool   `json:"answered"`
		Choice   string `json:"choice,omitempty"`
		// TimedOut is set when the server answered, as time had run out.
		TimedOut bool `json:"timed_out,omitempty"`
	}
	// Declared reports the intent to grapple.
	Declared struct {
		Actor  string `json:"actor"`
		Target string `json:"target"`
	}
	// Passed reports an action spent on nothing that Clinch models.
	Passed struct {
		Actor string `json:"actor"`
	}
	// Forced reports that a game master lifted the limits on a command.
	Forced struct {
		Command string `json:"command"`
	}
	// Resolved closes a command whose last event not everyone may read, or that has none.
	Resolved Forced
	// RoundStarted reports a new round.
	RoundStarted struct {
		Round int `json:"round"`
	}
	// CombatantAdded reports a combatant who joins.
	CombatantAdded struct {
		Combatant string `json:"combatant"`
	}
	// CombatantUpdated reports a change to a combatant.
	CombatantUpdated CombatantAdded
	// CombatantRevealed reports a combatant who is no longer hidden.
	CombatantRevealed CombatantAdded
	// CombatantRemoved reports a combatant who leaves.
	CombatantRemoved CombatantAdded
	// EncounterUpdated reports a change to the encounter's setup.
	EncounterUpdated struct{}
	// EncounterFinished reports the end of the encounter.
	EncounterFinished struct{}
)
