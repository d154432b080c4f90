package engine

import "slices"

// departedID takes the place of a removed combatant's id in [Effect.SecretOf].
// No combatant can have it, so the figures are left to game masters.
const departedID = "(removed)"

// SecretOwner returns whoever's secret an effect's figures are, or nil.
func (s *State) SecretOwner(e *Effect) *Combatant {
	if e.SecretOf == departedID {
		return &Combatant{ID: departedID, Name: "someone who has left", Secret: true}
	}
	return s.Combatant(e.SecretOf)
}

// OwnerOf returns whom to ask a [Sight] about before telling a DC of one of the
// bearer's effects. That one is now involved, so that odds keep the secret too.
func (p *Play) OwnerOf(bearer *Combatant, e *Effect) *Combatant {
	switch owner := p.SecretOwner(e); {
	case owner == nil || !owner.Secret:
		return p.Combatant(bearer.ID)
	case owner.ID == departedID:
		p.owned = append(p.owned, owner)
		return owner
	default:
		return p.Combatant(owner.ID)
	}
}

// claimBearersOfSecrets claims those whose effects [Play.disownSecrets] will change.
func (c *Check) claimBearersOfSecrets(owner *Combatant) {
	for _, bearer := range c.Combatants {
		if slices.ContainsFunc(bearer.Effects, func(e Effect) bool { return e.SecretOf == owner.ID }) {
			c.ClaimBystander(bearer)
		}
	}
}

// disownSecrets keeps the figures of one who leaves from any newcomer with its id.
func (p *Play) disownSecrets(gone *Combatant) {
	heir := ""
	if gone.Secret {
		heir = departedID
	}
	p.reviseEffects(func(e *Effect) bool { return e.SecretOf == gone.ID }, func(e *Effect) { e.SecretOf = heir })
}

// EffectsFor returns the effects of a combatant whom the reader sees, less what
// they tell of others who are hidden or secret. It is never nil.
func (s *State) EffectsFor(reader Controls, c *Combatant) []Effect {
	unknown := func(id string) bool { return id != "" && !reader.Knows(s.Combatant(id)) }
	shown := append([]Effect{}, c.Effects...)
	for i := range shown {
		e := &shown[i]
		if unknown(e.Source) {
			e.Source = ""
		}
		if e.Until != nil && unknown(e.Until.Of) {
			e.Until = nil
		}
		if owner := s.SecretOwner(e); owner != nil && !reader.Sees(owner) {
			e.dropSecretFigures()
		}
	}
	return shown
}

func (e *Effect) hasFigures() bool { return e.Amount != nil || e.Save != nil || e.Escape != nil }

func (e *Effect) dropSecretFigures() {
	e.SecretOf, e.Amount = "", nil
	if e.Save != nil {
		e.Save = &Trial{Ability: e.Save.Ability}
	}
	if e.Escape != nil {
		e.Escape = &Escape{Trial{Ability: e.Escape.Ability}, e.Escape.Rescue}
	}
}
