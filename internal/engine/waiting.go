package engine

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Waiting is all that is needed to carry on a waiting command, or take it back.
type Waiting struct {
	Trace
	Claim Claim `json:"claim"`
	// Settling is set if the command waits in [Turns.Settle].
	Settling bool `json:"settling,omitempty"`
	// Command has the inputs of every answer so far merged in.
	Command   Command   `json:"command"`
	Ledger    Ledger    `json:"ledger"`
	Prompts   []Prompt  `json:"prompts,omitempty"`
	Published Published `json:"published,omitzero"`
}

// Ledger holds what is settled about a command, and that no later input can change.
type Ledger struct {
	Chosen Keyed[string] `json:"chosen,omitempty"`
	Thrown Keyed[Thrown] `json:"thrown,omitempty"`
	// Holds are the ids that its holds have been given.
	Holds []int `json:"holds,omitempty"`
	// ByPlayer is set if no game master sent the command, whoever answers it.
	ByPlayer bool `json:"by_player,omitempty"`
}

// Thrown is a settled roll.
type Thrown struct {
	// Entry is nil for a roll that has been left to the server, until the
	// rolls that go with it are in.
	Entry   *Entry `json:"entry,omitempty"`
	Counter *int   `json:"counter,omitempty"`
}

func (p *Play) waiting(trace Trace) *Waiting {
	claim := p.job.claim
	if claim.IDs == nil || p.settling {
		claim.Everyone = claim.Everyone || p.settling
		claim = claim.in(p.job.start)
	}
	return &Waiting{trace, claim, p.settling, *p.job.command, p.ledger, p.log.prompts, summarize(p.log.events, p.log.rolls)}
}

// Published sums up what a rule had produced when it stopped, to notice an
// upgrade that makes it produce something else. Rewording is no such change,
// but a new field in an event's data is.
type Published struct {
	Events int    `json:"events"`
	Rolls  int    `json:"rolls"`
	Digest string `json:"digest"`
}

func summarize(events []Event, rolls []RollRecord) Published {
	digest := sha256.New()
	for _, event := range events {
		_, _ = fmt.Fprintf(digest, "%s %s %s\n", event.Type, event.Rule, event.Data)
	}
	return Published{Events: len(events), Rolls: len(rolls), Digest: hex.EncodeToString(digest.Sum(nil))}
}

var errRulesChanged = &fault.Refusal{
	Code: RulesChanged, Rule: RuleAction,
	Detail: "An upgrade has changed the rule that this command was waiting in; send undo, and then the command again.",
}

func (w *Waiting) dropPublished(step *Step) error {
	was := w.Published
	if len(step.Events) < was.Events || len(step.Rolls) < was.Rolls || summarize(step.Events[:was.Events], step.Rolls[:was.Rolls]) != was {
		return errRulesChanged
	}
	step.Events, step.Rolls = slices.Clone(step.Events[was.Events:]), step.Rolls[was.Rolls:]
	return nil
}

// Prompts returns the open prompts, starting with those of the latest command.
func (at Position) Prompts() (open []Prompt) {
	for _, w := range at.Waiting {
		open = append(open, w.Prompts...)
	}
	return open
}

// Prompt returns the open prompt with this id and its command, if the reader
// knows of it. Otherwise both are nil.
func (at Position) Prompt(reader Controls, id string) (*Prompt, *Waiting) {
	for _, w := range at.Waiting {
		for _, prompt := range w.PromptsKnownTo(reader, at.State) {
			if prompt.ID == id {
				return &prompt, w
			}
		}
	}
	return nil, nil
}

// Command returns the waiting command with this id, or nil.
func (at Position) Command(id int) *Waiting {
	if i := slices.IndexFunc(at.Waiting, func(w *Waiting) bool { return w.ID() == id }); i >= 0 {
		return at.Waiting[i]
	}
	return nil
}

func (at Position) besides(w *Waiting) []*Waiting {
	return slices.DeleteFunc(slices.Clone(at.Waiting), func(other *Waiting) bool { return other == w })
}

func (r Referee) prepareAnswer(at Position, req Request) (*Job, error) {
	answer := req.Command
	switch {
	case answer.Roll != nil && answer.Choice != "":
		return nil, fault.At("/roll", "an answer has a choice or a roll, not both")
	case answer.Roll != nil && answer.Roll.form() == "":
		return nil, oneFormOnly("/roll")
	}
	if err := r.CheckOutside(at.State.KnownTo(req.Sender), answer); err != nil {
		return nil, err
	}
	prompt, w := at.Prompt(req.Sender, answer.Prompt)
	if prompt == nil {
		return nil, at.noSuchPrompt(req.Sender, answer.Prompt)
	}
	job, err := r.resume(at, w)
	if err != nil {
		return nil, errRulesChanged
	}
	job.sender, job.answered = req.Sender, prompt
	if err := job.checkUse(answer.Inputs); err != nil {
		return nil, err
	}
	job.stillOpen = slices.DeleteFunc(slices.Clone(w.Prompts), func(pr Prompt) bool { return pr.ID == prompt.ID })
	if job.command.Inputs, err = w.merge(answer.Inputs); err != nil {
		return nil, err
	}
	option, err := job.ledger.settle(prompt, answer)
	job.opening = []Event{prompt.answeredWith(at.State, option, req.Lapsed)}
	return job, err
}

// resume returns the job of running a waiting command again. It starts from the
// present state, less what that command has done to it.
func (r Referee) resume(at Position, w *Waiting) (*Job, error) {
	start, err := at.State.Revert(w.Diff)
	if err != nil {
		return nil, err
	}
	var latecomers []*Combatant
	start.Combatants = slices.DeleteFunc(start.Combatants, func(c *Combatant) bool {
		late := w.Claim.Everyone && !slices.Contains(w.Claim.IDs, c.ID)
		if late {
			latecomers = append(latecomers, c)
		}
		return late
	})
	job, err := r.bind(start, w.Command)
	if err != nil {
		return nil, err
	}
	job.resumed, job.claim, job.latecomers, job.others, job.stillOpen = w, w.Claim, latecomers, at.besides(w), w.Prompts
	job.settles = w.Settling || len(job.others) == 0
	job.ledger = Ledger{w.Ledger.Chosen.clone(), w.Ledger.Thrown.clone(), w.Ledger.Holds, w.Ledger.ByPlayer}
	return job, nil
}

// isOpen reports whether an input has been asked for already. It then stays
// open, even if its combatant no longer asks to be prompted.
func (j *Job) isOpen(kind string, key Key) bool {
	return slices.ContainsFunc(j.stillOpen, func(pr Prompt) bool { return pr.asksFor(kind, key) })
}

func (at Position) noSuchPrompt(reader Controls, id string) error {
	var open []string
	for _, w := range at.Waiting {
		for _, prompt := range w.PromptsKnownTo(reader, at.State) {
			open = append(open, prompt.ID)
		}
	}
	instead := "nothing is waiting for an answer"
	if open != nil {
		instead = "answer " + either(open)
	}
	return &fault.Refusal{Code: NoSuchPrompt, Rule: RuleAction, Detail: fmt.Sprintf("No prompt %q is open; %s.", id, instead)}
}

// settle records an answer, and returns the option that it chose, if any.
func (l *Ledger) settle(prompt *Prompt, answer Command) (Option, error) {
	if prompt.Kind == DicePrompt {
		if answer.Choice != "" {
			return Option{}, fault.At("/choice", "this prompt asks for dice; send roll with %s, or neither to have the server roll", either(prompt.Accepts))
		}
		l.Thrown.Set(prompt.key(), Thrown{Entry: answer.Roll})
		return Option{}, nil
	}
	options := either(optionIDs(prompt.Options))
	if answer.Roll != nil {
		return Option{}, fault.At("/roll", "this prompt asks for a choice; send choice with %s", options)
	}
	choice := cmp.Or(answer.Choice, prompt.Default)
	if choice == "" { // a gap, which the rule will look for in the options again
		l.Chosen.Set(prompt.key(), "")
		return Option{}, nil
	}
	i := slices.IndexFunc(prompt.Options, func(o Option) bool { return o.ID == choice })
	if i < 0 {
		return Option{}, fault.At("/choice", "%q is not on offer; send %s", choice, options)
	}
	l.Chosen.Set(prompt.key(), choice)
	return prompt.Options[i], nil
}

// merge adds an answer's inputs to the waiting command's.
func (w *Waiting) merge(more Inputs) (in Inputs, err error) {
	had := w.Command.Inputs
	if in.Choices, err = mergeKeyed(w, "choices", ChoicePrompt, had.Choices, more.Choices, w.Ledger.Chosen.Has); err != nil {
		return in, err
	}
	if in.Dice, err = mergeKeyed(w, "dice", DicePrompt, had.Dice, more.Dice, w.Ledger.Thrown.Has); err != nil {
		return in, err
	}
	in.Modifiers, err = mergeKeyed(w, "modifiers", DicePrompt, had.Modifiers, more.Modifiers, func(key Key) bool {
		return w.Ledger.Thrown.Has(key) || w.Ledger.Thrown.Has(key.diceless())
	})
	return in, err
}

// mergeKeyed refuses an entry that comes too late, unless it only repeats what
// was sent: its sender expects it to count.
func mergeKeyed[V any](w *Waiting, field, kind string, had, more Keyed[V], settled func(Key) bool) (Keyed[V], error) {
	merged := had.clone()
	for _, key := range more.Keys() {
		value, _ := more.Get(key)
		old, _ := had.Get(key)
		if reflect.DeepEqual(old, value) || w.Ledger.hasJust(key, value) {
			continue
		}
		if settled(key) {
			return nil, fault.At(fault.Pointer(field, key.Combatant, key.Name),
				"the command is already past %s; leave this out, or undo the command and send this with it", key.Name)
		}
		if i := slices.IndexFunc(w.Prompts, func(pr Prompt) bool { return pr.asksFor(kind, key) }); i >= 0 {
			return nil, fault.At(fault.Pointer(field, key.Combatant, key.Name),
				"prompt %s has already asked for %s; leave this out, and answer that prompt with choice or roll", w.Prompts[i].ID, key.Name)
		}
		merged.Set(key, value)
	}
	return merged, nil
}

// hasJust reports whether this very choice or entry is the one that was settled.
func (l Ledger) hasJust(key Key, value any) bool {
	choice, _ := l.Chosen.Get(key)
	thrown, _ := l.Thrown.Get(key)
	return reflect.DeepEqual(value, choice) || thrown.Entry != nil && reflect.DeepEqual(value, *thrown.Entry)
}
