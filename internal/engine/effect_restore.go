package engine

import (
	"cmp"
	"encoding/json"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// RestoreEffects gives a combatant of s the effects that an archive lists for it, and
// refuses those that play could not have brought about. Mistakes point into the list.
func (r Referee) RestoreEffects(s *State, id string, list []json.RawMessage) error {
	c := new(*s.Combatant(id))
	c.Effects = nil
	for i, doc := range list {
		e, err := r.restoredEffect(s, c, doc)
		if err != nil {
			return fault.Under(item("", i), err)
		}
		c.Effects = append(c.Effects, e)
	}
	c, err := c.withOverlay()
	s.Combatants[s.indexOf(id)] = c
	return err
}

func (r Referee) restoredEffect(s *State, bearer *Combatant, doc json.RawMessage) (Effect, error) {
	if err := r.Schemas.Check("EffectInput", doc); err != nil {
		return Effect{}, err
	}
	e, err := r.readEffect(doc)
	switch err = cmp.Or(err, r.Effects.checkPreset(e)); {
	case err != nil:
		return e, err
	case s.Ended:
		return e, fault.At("", "no effect outlasts the end of an encounter")
	case e.ID == "" || bearer.Effect(e.ID) != nil:
		return e, errEffectIDTaken
	}
	// Its preset is not made again, as the bearer may have changed since.
	if preset := r.Effects.preset(e.Preset); preset != nil {
		e.Amount = cmp.Or(e.Amount, preset.Default)
	}
	if e, err = r.checked(s, bearer, withDefaults(bearer, e)); err != nil {
		return e, err
	}
	return e, r.checkLasting(s, bearer, e)
}

var errEffectIDTaken = fault.At("/id", "each of a combatant's effects has an id of its own")

func (r Referee) checkLasting(s *State, bearer *Combatant, e Effect) error {
	check := Check{State: s, Cast: Cast{Target: bearer}, referee: r}
	if check.checkEndings(e); check.invalid == nil && check.refusal.code != "" {
		return fault.At("", "this effect would have ended: %v", check.err())
	}
	return check.invalid
}
