package engine

import (
	"encoding/json"
	"errors"

	jsonv2 "github.com/go-json-experiment/json"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Outcome names how a command ended.
type Outcome string

// Done is the outcome of a command that cannot fail.
const Done Outcome = "done"

// Roles says which combatants a command names.
type Roles uint8

// The roles. A command with no Actor is the game master's.
const (
	Actor Roles = 1 << iota
	Target
	OptionalTarget
	// FromHolder lets a held actor name one of its holders. [Check.HoldOnActor]
	// makes it do so when it has several.
	FromHolder
	// OptionalFrom lets a command name someone who shares a hold with its target.
	OptionalFrom
	// Anybody is only for a [By]: the command need not name who it is.
	Anybody
)

// Has reports whether any of these roles is among r.
func (r Roles) Has(roles Roles) bool { return r&roles != 0 }

// Move defines a command whose own fields are those of the struct A.
// Preconditions stand apart from effects, so that refusing a command and
// listing what can be done are the same code.
type Move[A any] struct {
	Type, Summary string
	Roles         Roles
	Outcomes      []Outcome
	// Action tells clients that the move has a cost, which Check looks for and
	// Do spends.
	Action bool
	// Hostile moves are not listed against the actor's own team.
	Hostile bool
	// Table moves keep the books, and are no part of the fight itself.
	Table bool
	// Private moves go unnamed for readers who do not see the actor, or with
	// none the target, because their being sent tells of its sheet.
	Private bool
	// EvenUnable moves are not refused because their actor is down, or by
	// [Turns.CanAct]. Their Check says who cannot make them.
	EvenUnable bool
	// Rolls and Asks are all that Do can roll and ask, silently or not. Dice,
	// modifiers and choices under any other name are refused.
	Rolls, Asks Names

	// Check, if set, notes every reason to refuse. It changes nothing.
	Check func(c *Check, args A)
	// Do is the rule.
	Do func(p *Play, args A) Outcome
	// Offers, if set, lists the forms of the command that a client might show
	// as buttons for this cast. Those that Check refuses are dropped.
	Offers func(c *Check) []Offer[A]
}

// About describes a [Move].
type About struct {
	Type, Summary            string
	Roles                    Roles
	Outcomes                 []Outcome
	Action, Hostile, Private bool
	Kind                     Kind
	Rolls, Asks              Names
}

// Kind sorts commands for clients.
type Kind string

// The kinds of command.
const (
	PlayKind   Kind = "play"
	AnswerKind Kind = "answer"
	TableKind  Kind = "table"
)

// NoArgs is the A of a command with no fields of its own.
type NoArgs struct{}

// Offer is one form of a command, with the words for its button.
type Offer[A any] struct {
	Label string
	Args  A
	// Placeholders names the fields whose values are only examples.
	Placeholders []string
	// Note is something to read before choosing it.
	Note string
}

// Labelled is the Offers result of a command that has one form.
func Labelled(label string) []Offer[NoArgs] { return []Offer[NoArgs]{{Label: label}} }

// AnyMove is a [Move] of any argument type.
type AnyMove interface {
	About() About
	bind(args json.RawMessage) (boundMove, error)
	offers(c *Check) []Offer[boundMove]
}

// boundMove is a move together with its arguments.
type boundMove interface {
	args() any
	check(c *Check)
	do(p *Play) Outcome
}

type bound[A any] struct {
	*Move[A]
	fields A
}

func (b *bound[A]) args() any { return b.fields }

func (b *bound[A]) check(c *Check) {
	if !b.EvenUnable {
		c.mustBeAble()
	}
	if b.Check != nil {
		b.Check(c, b.fields)
	}
}

func (b *bound[A]) do(p *Play) Outcome { return b.Do(p, b.fields) }

// About describes the command.
func (m Move[A]) About() About {
	about := About{m.Type, m.Summary, m.Roles, m.Outcomes, m.Action, m.Hostile, m.Private, PlayKind, m.Rolls, m.Asks}
	if m.Table {
		about.Kind = TableKind
	}
	return about
}

func (m *Move[A]) with(args A) boundMove { return &bound[A]{m, args} }

func (m Move[A]) bind(doc json.RawMessage) (boundMove, error) {
	var args A
	if len(doc) > 0 {
		// The contract's schema for a command has every ruleset's fields.
		err := jsonv2.Unmarshal(doc, &args, jsonv2.RejectUnknownMembers(true))
		if unknown, ok := errors.AsType[*jsonv2.SemanticError](err); ok && errors.Is(err, jsonv2.ErrUnknownName) {
			return nil, lacks(m.Type, unknown.JSONPointer.LastToken())
		} else if err != nil {
			return nil, fault.At("", "the fields do not fit %s: %v", m.Type, err)
		}
	}
	return m.with(args), nil
}

func (m Move[A]) offers(c *Check) (all []Offer[boundMove]) {
	if m.Offers != nil {
		for _, offer := range m.Offers(c) {
			all = append(all, Offer[boundMove]{offer.Label, m.with(offer.Args), offer.Placeholders, offer.Note})
		}
	}
	return all
}

func lacks(commandType, field string) error {
	return fault.At(fault.Pointer(field), "%s has no field %s in this ruleset; leave it out", commandType, field)
}

// Cast is the combatants that a command names; those it does not are nil.
type Cast struct {
	Actor, Target *Combatant
	// From is the holder that the command names, or else the actor's only one.
	From *Combatant
}

func (c Cast) appendIDs(ids []string) []string {
	for _, named := range [...]*Combatant{c.Actor, c.Target, c.From} {
		if named != nil {
			ids = append(ids, named.ID)
		}
	}
	return ids
}

// cast looks up the command's combatants.
func (s *State) cast(about About, cmd *Command) (Cast, error) {
	var cast Cast
	for _, role := range []struct {
		field, id         string
		allowed, required Roles
		into              **Combatant
	}{
		{"actor", cmd.Actor, Actor, Actor, &cast.Actor},
		{"target", cmd.Target, Target | OptionalTarget, Target, &cast.Target},
		{"from", cmd.From, FromHolder | OptionalFrom, 0, &cast.From},
	} {
		switch {
		case role.id == "" && about.Roles.Has(role.required):
			return cast, fault.At("/"+role.field, "%s needs %s: a combatant's id", about.Type, role.field)
		case role.id == "":
			continue
		case !about.Roles.Has(role.allowed):
			return cast, lacks(about.Type, role.field)
		case role.field != "actor" && role.id == cmd.Actor:
			return cast, fault.At("/"+role.field, "nobody targets itself; name a combatant other than %s", role.id)
		}
		if *role.into = s.Combatant(role.id); *role.into == nil {
			return cast, s.UnknownCombatant("/"+role.field, role.id)
		}
	}
	return s.withOnlyHolder(about.Roles, cast), nil
}

func (s *State) withOnlyHolder(roles Roles, cast Cast) Cast {
	if roles.Has(FromHolder) && cast.From == nil {
		if holds := s.HoldsOn(cast.Actor); len(holds) == 1 {
			cast.From = s.Combatant(holds[0].Holder)
		}
	}
	return cast
}
