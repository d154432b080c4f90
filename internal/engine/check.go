package engine

import (
	"fmt"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Refusals that any ruleset may give.
const (
	EncounterEnded fault.Code = "encounter_ended"
	PromptPending  fault.Code = "prompt_pending"
	NoSuchPrompt   fault.Code = "no_such_prompt"
	RulesChanged   fault.Code = "rules_changed"
	ActorDown      fault.Code = "actor_down"
	TargetDead     fault.Code = "target_dead"
	ActorHeld      fault.Code = "actor_held"
	AlreadyHolding fault.Code = "already_holding"
	NotHolding     fault.Code = "not_holding"
	NotHeld        fault.Code = "not_held"
	NoWeapon       fault.Code = "no_weapon"
	NoAction       fault.Code = "no_action"
	NotYourTurn    fault.Code = "not_your_turn"
	NotDeclared    fault.Code = "not_declared"
	TooLate        fault.Code = "too_late"
	TooSoon        fault.Code = "too_soon"
	OncePerRound   fault.Code = "once_per_round"
)

// Every ruleset's precedence starts with the first list and ends with the
// second, which is also all that force lifts.
var (
	firstRefusals     = []fault.Code{EncounterEnded, PromptPending, ActorDown}
	forceableRefusals = []fault.Code{NoAction, NotYourTurn, NotDeclared, TooLate, TooSoon, OncePerRound}
)

// Check gathers the reasons to refuse a command. A move notes all that apply,
// in any order, and the engine reports the one that takes precedence.
//
// A reason goes to whoever controls the actor, so it must tell nothing of
// another combatant's sheet.
type Check struct {
	*State
	Cast

	referee Referee
	waiting []*Waiting
	sender  Controls
	// lifted are the refusals that do not count.
	lifted []fault.Code

	claim   Claim
	passes  bool
	invalid error
	refusal refusal
	// misnamed is the last refusal of a name, whether or not another outranks it.
	misnamed *misnaming
}

type misnaming struct {
	field string
	refusal
}

// refusal is worded only if it is reported, which the list of actions never does.
type refusal struct {
	code         fault.Code
	rule, format string
	args         []any
}

// Lifts reports whether a refusal does not count, as under force.
func (c *Check) Lifts(code fault.Code) bool { return slices.Contains(c.lifted, code) }

// Refuse notes that a rule forbids the command.
func (c *Check) Refuse(code fault.Code, rule, format string, args ...any) {
	if !c.Lifts(code) && (c.refusal.code == "" || c.rank(code) < c.rank(c.refusal.code)) {
		c.refusal = refusal{code, rule, format, append(c.refusal.args[:0], args...)}
	}
}

// RefuseName is Refuse for a field that names what the actor's sheet, or the fight,
// does not have. No play can change that, so in a plan it is a mistake.
func (c *Check) RefuseName(field string, code fault.Code, rule, format string, args ...any) {
	c.Refuse(code, rule, format, args...)
	c.misnamed = &misnaming{field, refusal{code, rule, format, args}}
}

// Reject notes that the command is wrong in itself, which outranks any refusal.
// It does nothing with a nil error.
func (c *Check) Reject(err error) {
	if c.invalid == nil {
		c.invalid = err
	}
}

// rank puts a code that the ruleset does not order after those that it does.
func (c *Check) rank(code fault.Code) int {
	if i := slices.Index(firstRefusals, code); i >= 0 {
		return i
	}
	if i := slices.Index(c.referee.Precedence, code); i >= 0 {
		return len(firstRefusals) + i
	}
	return len(firstRefusals) + len(c.referee.Precedence) + 1 + slices.Index(forceableRefusals, code)
}

// Allows reports whether another command, with this cast and no fields, would be
// accepted but for these refusals.
func (c *Check) Allows(commandType string, butFor ...fault.Code) bool {
	move, err := c.referee.Move(commandType).bind(nil)
	other := Check{State: c.State, Cast: c.Cast, referee: c.referee, lifted: butFor}
	return err == nil && other.run(move)
}

// HoldOnActor returns From's hold on the actor. With none it refuses, and
// returns nil.
func (c *Check) HoldOnActor(rule string) *Hold {
	if holds := c.HoldsOn(c.Actor); c.From == nil && holds != nil {
		c.Reject(fault.At("/from", "%s has several holders; name one in from: %s", c.Actor, either(pluck(holds, func(h *Hold) string { return h.Holder }))))
		return nil
	}
	if c.From == nil {
		c.Refuse(NotHeld, rule, "Nobody is holding %s.", c.Actor)
		return nil
	}
	hold := c.HoldBetween(c.From, c.Actor)
	if hold == nil {
		c.Refuse(NotHeld, rule, "%s is not holding %s; name one of its holders in from.", c.From, c.Actor)
	}
	return hold
}

// Sides looks up the fields holder and held, and checks them as it would an actor
// and a target. Both results are nil if the command is wrong in itself.
func (c *Check) Sides(holderID, heldID string) (holder, held *Combatant) {
	switch holder, held = c.Combatant(holderID), c.Combatant(heldID); {
	case holder == nil:
		c.Reject(c.UnknownCombatant("/holder", holderID))
	case held == nil:
		c.Reject(c.UnknownCombatant("/held", heldID))
	case holder == held:
		c.Reject(fault.At("/held", "nobody holds itself; name a combatant other than %s", holderID))
	default:
		c.claim.Named = append(c.claim.Named, holderID, heldID)
		c.canReach(holder, held)
		return holder, held
	}
	return nil, nil
}

// run makes the checks that every command shares, and the move's own, and
// reports whether the command is accepted.
func (c *Check) run(move boundMove) bool {
	c.whileOpen()
	c.claim.Named = c.Cast.appendIDs(c.claim.Named)
	move.check(c)
	c.checkClaim()
	return c.invalid == nil && c.refusal.code == ""
}

// reset makes ready to check another command, in the same memory.
func (c *Check) reset(s *State, cast Cast) {
	c.State, c.Cast, c.claim = s, cast, Claim{Named: c.claim.Named[:0]}
	c.passes, c.invalid, c.refusal.code = false, nil, ""
}

func (c *Check) err() error {
	r := c.refusal
	if c.invalid != nil || r.code == "" {
		return c.invalid
	}
	for i, arg := range r.args {
		if other, ok := arg.(*Combatant); ok && !c.sender.Knows(other) {
			r.args[i] = "someone else"
		}
	}
	detail := fmt.Sprintf(r.format, r.args...)
	if slices.Contains(forceableRefusals, r.code) {
		detail += " A game master can override this with force: true."
	}
	return &fault.Refusal{Code: r.code, Rule: r.rule, Detail: detail}
}

func (c *Check) whileOpen() {
	if c.Ended {
		c.Refuse(EncounterEnded, RuleRound, "The encounter has ended; create another, with copy_from to keep its options.")
	}
}

func (c *Check) mustBeAble() {
	if c.Actor == nil {
		return
	}
	c.canReach(c.Actor, c.Target)
	if canAct := c.referee.Turns.CanAct; canAct != nil {
		canAct(c)
	}
}

func (c *Check) canReach(actor, target *Combatant) {
	if actor.Sheet.Down() {
		if own := c.referee.DownWords; own != nil && own(actor.Sheet) != "" {
			c.Refuse(ActorDown, RuleAction, "%s is %s.", actor, own(actor.Sheet))
		} else {
			c.Refuse(ActorDown, RuleAction, "%s is down, and can do nothing until healed.", actor)
		}
	}
	if target != nil && target.Sheet.Dead() {
		c.Refuse(TargetDead, RuleDown, "%s is dead; choose another target.", target)
	}
}
