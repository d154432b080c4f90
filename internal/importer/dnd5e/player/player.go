// Package player finishes the sheet of a fifth-edition player character, by
// the rules that do not depend on which program saved it.
package player

import (
	"reflect"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// Character is a sheet with its figures worked out, and what is still to go on it.
type Character struct {
	*rules.Sheet
	// Feats are the names of its feats, traits and class features.
	Feats        []string
	FighterLevel int
	Shield       bool
	Weapons      []Weapon
}

// Proficiency is the bonus at a total level.
func Proficiency(level int) int { return (max(level, 1) + 7) / 4 }

var (
	features = map[string]rules.Feature{
		"grappler": rules.Grappler, "martial arts": rules.MartialArts, "powerful build": rules.PowerfulBuild,
	}
	extraAttacks = map[string]int{
		"extra attack": 1, "two extra attacks": 2, "three extra attacks": 3, "extra attack (2)": 2, "extra attack (3)": 3,
	}
)

// HasFeat reports whether the character has a feat, named in lower case.
func (c *Character) HasFeat(feat string) bool {
	return slices.ContainsFunc(c.Feats, func(name string) bool { return bare(name) == feat })
}

// bare takes off what tells two printings apart: "Extra Attack (Monk)".
func bare(name string) string {
	name, _, _ = strings.Cut(name, "(")
	return strings.ToLower(strings.TrimSpace(name))
}

// Finish returns the whole sheet.
func (c *Character) Finish(bounds importer.Bounds, r *importer.Report) *rules.Sheet {
	c.addFeatures()
	if c.Shield {
		c.Hands = 1
		r.Notef("A shield is equipped, so only one hand is free for a weapon or a grapple.")
	}
	c.addWeapons(bounds.Max("attacks"), r)
	c.fitWounds(bounds)
	r.RefuseUnfit(c.Complete())
	return c.Sheet
}

// fitWounds drops the marks of death saves that are over, which both programs keep.
func (c *Character) fitWounds(bounds importer.Bounds) {
	c.DamageTaken = max(min(c.DamageTaken, c.HitPoints), 0)
	stable := c.DeathSuccesses > bounds.Max("death_successes")
	if stable || c.DamageTaken < c.HitPoints {
		c.DeathSuccesses, c.DeathFailures = 0, 0
	}
	c.Slain = c.DeathFailures >= bounds.Max("death_failures")
}

func (c *Character) addFeatures() {
	extra := 0
	for _, name := range c.Feats {
		if feature, known := features[bare(name)]; known && !slices.Contains(c.Features, feature) {
			c.Features = append(c.Features, feature)
		}
		extra = max(extra, extraAttacks[bare(name)], extraAttacks[strings.ToLower(name)])
	}
	switch {
	case c.FighterLevel >= 20:
		extra = 3
	case c.FighterLevel >= 11:
		extra = max(extra, 2)
	}
	c.AttacksPerAction = max(c.AttacksPerAction, 1+extra)
}

func (c *Character) addWeapons(maxAttacks int, r *importer.Report) {
	var added []Weapon
	var leftOut []string
	for _, w := range c.Weapons {
		if slices.ContainsFunc(added, func(other Weapon) bool { return reflect.DeepEqual(w, other) }) {
			continue
		}
		if len(added) == maxAttacks {
			leftOut = append(leftOut, w.Name)
			continue
		}
		added = append(added, w)
		c.Attacks = append(c.Attacks, w.attack(c.Sheet, r))
	}
	r.NoteList("The sheet has no room for these weapons", leftOut)
	if len(added) == 0 {
		r.Notef("No weapon is equipped, so the character strikes only with fists.")
	}
}
