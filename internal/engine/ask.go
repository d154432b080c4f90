package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Question is a choice that a rule puts to a combatant.
type Question struct {
	Who  *Combatant
	Name string
	Rule string
	// Text words the question. Everyone reads it unless Who is secret, so it
	// must tell nothing of another combatant's sheet or dice.
	Text    func() string
	Options []Option
	Default string

	// Silent questions never prompt: they take the choice sent, or the default.
	Silent bool
	// Lenient questions take the default when the choice sent is not on offer.
	Lenient bool
	// Private questions go unnamed for readers who do not see Who, because their
	// being asked tells of the sheet.
	Private bool
}

// Option is one answer to a question.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

// The options of a yes-or-no question.
const (
	Yes = "yes"
	No  = "no"
)

// YesOrNo returns the options of a yes-or-no question.
func YesOrNo(yesLabel, noLabel string) []Option { return []Option{{Yes, yesLabel}, {No, noLabel}} }

func (q *Question) offers(choice string) bool {
	return slices.ContainsFunc(q.Options, func(o Option) bool { return o.ID == choice })
}

func (q *Question) misfit(choice string) string {
	return fmt.Sprintf("%s cannot choose %q for %s here; send %s", q.Who, choice, q.Name, either(optionIDs(q.Options)))
}

func optionIDs(options []Option) []string {
	return pluck(options, func(o Option) string { return o.ID })
}

// Ask returns the id of the option chosen. If nobody has chosen yet, the
// command waits here. A question that comes up again is asked again, and a choice
// sent ahead answers only the first; but a silent one has one answer throughout.
func (p *Play) Ask(q Question) string {
	key := Key{q.Who.ID, q.Name}
	if q.Silent {
		return p.choose(q, 0)
	}
	choice := p.choose(q, strings.Count(p.asked, key.line()))
	// As with rolls, exploring notes only the choices that something is known of.
	if p.ledger.Chosen.Has(key) || p.job.command.Choices.Has(key) {
		p.asked += key.line()
	}
	return choice
}

// choose answers a question that has come up so many times before.
func (p *Play) choose(q Question, earlier int) string {
	key := Key{q.Who.ID, q.Name}.numbered(earlier)
	if choice, ok := p.ledger.Chosen.Get(key); ok {
		if !q.offers(choice) {
			panic(stop{errRulesChanged})
		}
		return choice
	}
	choice, sent := p.job.command.Choices.Get(key)
	why := ""
	if sent && !q.offers(choice) {
		if !q.Lenient {
			why = q.misfit(choice)
			p.refuseUnlessCommitted(fault.Pointer("choices", key.Combatant, key.Name), why)
		}
		choice = q.Default
	}
	if own := q.Who.Defaults[q.Name]; q.offers(own) {
		q.Default = own
	}
	if !sent || why != "" {
		choice = q.Default
	}
	open := len(q.Options) > 1 && !q.Silent
	gameMaster := p.job.referee.Choice(q.Name).GameMaster
	if why != "" || !sent && open && (q.Who.Choices == AskChoices || gameMaster || p.job.isOpen(ChoicePrompt, key)) {
		p.await(q.Who, Prompt{Kind: ChoicePrompt, Name: q.Name, Rule: q.Rule, GameMaster: gameMaster, Private: q.Private, Earlier: earlier}, why, func(Sight) PromptContent {
			return PromptContent{Text: q.Text(), Options: q.Options, Default: q.Default}
		})
		p.waitIfAsked()
	}
	p.driver.chose(p, key, choice, earlier == 0 && (sent || open || q.Who.Defaults[q.Name] == choice))
	return choice
}

// Sent returns the option that the command brings for a choice, or "". Unlike
// [Play.Ask] it settles nothing, so it is only for working out a default.
func (p *Play) Sent(who *Combatant, name string) string {
	choice, _ := p.job.command.Choices.Get(Key{who.ID, name})
	return choice
}

// refuseUnlessCommitted refuses an entry that does not fit. It returns when it
// is too late for that, and the caller must ask for the entry again.
func (p *Play) refuseUnlessCommitted(pointer, why string) {
	if !p.committed {
		panic(stop{fault.At(pointer, "%s", why)})
	}
}
