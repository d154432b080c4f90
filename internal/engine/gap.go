package engine

import (
	"errors"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// FiguresNeeded refuses odds that come to a [Gap].
const FiguresNeeded fault.Code = "figures_needed"

// Gap is a figure from the game's book that a rule needs, and the options lack.
// Nothing stands in for it: play waits for a game master, and odds are refused.
//
// The game master reads the book and answers, or else fills the gap in the options
// and sends an empty answer.
type Gap struct {
	// Lack says what is missing, and Remedy how to supply it. Both are sentences.
	Lack   func(v Sight) string
	Remedy string
	// Missing tells a program what Lack tells a person. It may return nil.
	Missing func(v Sight) any
}

// Gappy are [Options] that can have gaps.
type Gappy interface {
	// FillsIn reports whether these differ from old only where old has gaps. Such
	// a change need not wait for prompts to be answered.
	FillsIn(old Options) bool
}

func fillsIn(now, old Options) bool {
	gappy, ok := now.(Gappy)
	return ok && gappy.FillsIn(old)
}

// MetGap reports whether the command has come to a gap over c's roll of this
// name. The rule must then take the same way again, even if the gap is now filled.
func (p *Play) MetGap(c *Combatant, rollName string) bool {
	return p.ledger.Thrown.Has(Key{c.ID, rollName}.gap())
}

func (p *Play) noteGap(roll Key) { p.driver.entered(p, roll.gap(), Entry{Form: AsTotal}) }

// gap is where the ledger notes that a roll has met one.
func (k Key) gap() Key { return Key{k.Combatant, k.Name + "#gap"} }

// Lookup is a roll's result, for a game master to read from a printed table.
type Lookup struct {
	Gap
	Who *Combatant
	// Roll names the roll, and Name the choice. Earlier counts the command's
	// lookups that may come first under the same Name.
	Roll, Name string
	Earlier    int
	Rule       string
	Text       func(v Sight) string
	Options    []Option
	// Filled is the result by the options, once they have it.
	Filled string
}

// LookUp returns the option that a game master chose, or "" for Filled.
func (p *Play) LookUp(l Lookup) string {
	key := Key{l.Who.ID, l.Name}.numbered(l.Earlier)
	if choice, answered := p.ledger.Chosen.Get(key); answered {
		if choice == "" && l.Filled == "" {
			p.refuseEmptyAnswer(&l.Gap, "/choice", "choice with "+either(optionIDs(l.Options)))
		}
		return choice
	}
	p.noteGap(Key{l.Who.ID, l.Roll})
	choice, sent := p.job.command.Choices.Get(key)
	if !sent {
		p.driver.lack(&l.Gap)
		p.await(l.Who, Prompt{Kind: ChoicePrompt, Name: l.Name, Rule: l.Rule, GameMaster: true, Earlier: l.Earlier}, "", func(v Sight) PromptContent {
			return l.explain(v, PromptContent{Text: l.Text(v), Options: l.Options})
		})
		p.waitIfAsked()
	}
	p.driver.chose(p, key, choice, true)
	return choice
}

// LookUp is [Sum.Total] for dice that are, or were, a gap. While s has no Dice,
// only a total can be entered.
func (s Sum) LookUp(p *Play, gap Gap) int {
	key := p.nextRoll(Key{s.Who.ID, s.Name})
	if p.ledger.Thrown.Has(key) && s.Dice != (dice.Expression{}) {
		return s.Total(p)
	}
	if t, answered := p.ledger.Thrown.Get(key); answered && t.Entry == nil {
		p.refuseEmptyAnswer(&gap, "/roll", "roll with "+AsTotal)
	}
	s.Dice = dice.Expression{}
	roll, bonus := s.Roll(p), s.whole(p).Bonus
	roll.gap = &gap
	roll.Describe = func() string {
		return s.Who.String() + " rolls the book's dice" + Spell(s.ownTerms()) + p.Modifiers(s.Who, s.Name).String() + " for " + s.Purpose
	}
	roll.Report = func(_ Sight, t Throw[dice.Tally]) Report {
		total := t.Reading.Sum + bonus
		return Report{Text: roll.Describe() + ": " + strconv.Itoa(total) + ".", Terms: s.terms(p), Total: &total}
	}
	return roll.Throw(p).Reading.Sum + bonus
}

// awaitTotal asks a game master for a roll that has no dice.
func (r *Roll[R]) awaitTotal(p *Play, prompt Prompt, why string) {
	p.noteGap(r.key())
	p.driver.lack(r.gap)
	prompt.GameMaster = true
	p.await(r.Who, prompt, why, func(v Sight) PromptContent {
		return r.gap.explain(v, PromptContent{Text: r.Describe() + ". What is the total?", Accepts: r.forms()})
	})
}

func (p *Play) refuseEmptyAnswer(gap *Gap, pointer, instead string) {
	p.driver.lack(gap)
	panic(stop{fault.At(pointer, "this prompt has no default; send %s, or fill the gap in the options first", instead)})
}

// explain adds the gap to the prompt that it has caused.
func (g *Gap) explain(v Sight, content PromptContent) PromptContent {
	content.Text += " " + g.Lack(v) + " " + g.Remedy + " An empty answer then carries on."
	if missing := g.Missing(v); missing != nil {
		content.Missing = jsondoc.MustEncode(missing)
	}
	return content
}

// gapError is the refusal that anyone may read, until [RefusalFor] has its reader.
type gapError struct {
	full    *fault.Refusal
	secrecy *Secrecy[fault.Refusal]
}

func (g *Gap) refusal() error {
	full, secrecy := redact(func(v Sight) *fault.Refusal {
		return &fault.Refusal{Code: FiguresNeeded, Detail: g.Lack(v) + " " + g.Remedy}
	})
	return &gapError{full, secrecy}
}

func (e *gapError) Error() string { return e.Unwrap().Error() }

func (e *gapError) Unwrap() error { return e.to(func(string) bool { return false }) }

func (e *gapError) to(reader Controls) error {
	refusal, _ := e.secrecy.For(*e.full, reader)
	return &refusal
}

// RefusalFor words a [FiguresNeeded] with all that a reader may know. Other
// errors, and nil, pass through.
func RefusalFor(reader Controls, err error) error {
	if gap, ok := errors.AsType[*gapError](err); ok {
		return gap.to(reader)
	}
	return err
}
