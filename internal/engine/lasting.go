package engine

import "encoding/json"

// These read and patch what a campaign keeps between fights.

// NewSetup reads the setup of a draft that fits the contract.
func (r Referee) NewSetup(draft Draft) (Setup, error) { return r.newSetup(draft) }

// PatchedSetup applies a JSON merge patch.
func (r Referee) PatchedSetup(old Setup, patch json.RawMessage) (Setup, error) {
	return r.patchedSetup(old, patch)
}

// NewCombatant reads a combatant's own fields, which must fit the contract.
func (r Referee) NewCombatant(doc json.RawMessage) (*Combatant, error) { return r.newCombatant(doc) }

// PatchedCombatant applies a JSON merge patch.
func (r Referee) PatchedCombatant(old *Combatant, patch json.RawMessage) (*Combatant, error) {
	return r.patchedCombatant(old, patch)
}
