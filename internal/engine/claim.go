package engine

import "slices"

// Claim is whom a command keeps to itself while it waits. Commands with separate
// claims cannot affect each other, so they may wait at the same time.
type Claim struct {
	// Named are those that the command names.
	Named []string `json:"named,omitempty"`
	// IDs adds everyone linked to them by holds. With Everyone it is the roster
	// as the command found it, though latecomers are claimed too.
	IDs      []string `json:"ids,omitempty"`
	Everyone bool     `json:"everyone,omitempty"`
}

// Covers reports whether the combatant is claimed.
func (c Claim) Covers(id string) bool { return c.Everyone || slices.Contains(c.IDs, id) }

// in fills in IDs.
func (c Claim) in(s *State) Claim {
	if c.Everyone {
		c.IDs = s.IDs()
	} else {
		c.IDs = s.Linked(c.Named...)
	}
	return c
}

// ClaimEveryone notes that the command moves the round or a turn, or changes the
// rules, and so cannot go beside any other.
func (c *Check) ClaimEveryone() { c.claim.Everyone = true }

// goesThrough notes that the command cannot disturb one that waits.
func (c *Check) goesThrough() { c.passes = true }

func (c *Check) checkClaim() {
	if len(c.waiting) == 0 || c.passes {
		return
	}
	if c.claim.Everyone {
		c.Refuse(PromptPending, RuleAction, "This affects everyone, and a command is waiting; answer the encounter's prompts, or undo it.")
		return
	}
	for _, id := range c.Linked(c.claim.Named...) {
		if slices.ContainsFunc(c.waiting, func(w *Waiting) bool { return w.Claim.Covers(id) }) {
			c.Refuse(PromptPending, RuleAction, "A waiting command involves %s; answer its prompts, or undo it.", c.Combatant(id))
		}
	}
}

// CheckUnclaimed refuses to look ahead for combatants whose fate a waiting
// command has yet to decide, or whose fight is over.
func (r Referee) CheckUnclaimed(at Position, ids ...string) error {
	check := Check{State: at.State, referee: r, waiting: at.Waiting, claim: Claim{Named: ids}}
	check.whileOpen()
	check.checkClaim()
	return check.err()
}
