package engine

import "slices"

// Claim is whom a command keeps to itself while it waits. Commands with separate
// claims cannot affect each other, so they may wait at the same time.
type Claim struct {
	// Named are those that the command names.
	Named []string `json:"named,omitempty"`
	// Bystanders are those that its rule may deal with too. Being one reveals nobody.
	Bystanders []string `json:"bystanders,omitempty"`
	// IDs adds everyone linked to these by holds, or under an effect that depends on
	// them. With Everyone it is the roster as the command found it, though
	// latecomers are claimed too.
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
		c.IDs = s.withinReach(c.roots())
	}
	return c
}

func (c Claim) roots() []string { return union(c.Named, c.Bystanders) }

// withinReach returns these ids, and all whom a change to one of them can change.
func (s *State) withinReach(ids []string) []string {
	ids = s.Linked(ids...)
	for _, c := range s.Combatants {
		depends := func(e Effect) bool { return slices.ContainsFunc(ids, e.dependsOn) }
		if slices.ContainsFunc(c.Effects, depends) && !slices.Contains(ids, c.ID) {
			return s.withinReach(append(ids, c.ID))
		}
	}
	return ids
}

// ClaimBystander notes that the rule may deal with someone whom the command does
// not name. If it is hidden it stays so, until the rule calls [Play.Reveal].
func (c *Check) ClaimBystander(other *Combatant) {
	if !slices.Contains(c.claim.Bystanders, other.ID) {
		c.claim.Bystanders = append(slices.Clip(c.claim.Bystanders), other.ID)
	}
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
	taken := func(id string) bool {
		return slices.ContainsFunc(c.waiting, func(w *Waiting) bool { return w.Claim.Covers(id) })
	}
	linked := c.Linked(c.claim.Named...)
	if i := slices.IndexFunc(linked, taken); i >= 0 {
		c.Refuse(PromptPending, RuleAction, "A waiting command involves %s; answer its prompts, or undo it.", c.Combatant(linked[i]))
	} else if slices.ContainsFunc(c.withinReach(c.claim.roots()), taken) {
		// Who it is, or why it would be affected, may be a secret.
		c.Refuse(PromptPending, RuleAction, "A waiting command involves someone whom this could affect; answer its prompts, or undo it.")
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
