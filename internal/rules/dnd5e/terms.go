package dnd5e

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Ability is one of the six scores.
type Ability string

// The abilities.
const (
	Strength     Ability = "strength"
	Dexterity    Ability = "dexterity"
	Constitution Ability = "constitution"
	Intelligence Ability = "intelligence"
	Wisdom       Ability = "wisdom"
	Charisma     Ability = "charisma"
)

// Abilities lists the abilities in a stat block's order.
var Abilities = []Ability{Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma}

func (a Ability) title() string { return engine.Title(string(a)) }

// DamageTypes lists the types of damage.
var DamageTypes = []string{
	"acid", bludgeoning, "cold", "fire", "force", "lightning", "necrotic",
	"piercing", "poison", "psychic", "radiant", "slashing", "thunder",
}

// PhysicalTypes are those that plain weapons deal.
var PhysicalTypes = []string{bludgeoning, "piercing", "slashing"}

var damageKinds = slices.Concat([]string{Untyped}, DamageTypes)

const (
	bludgeoning = "bludgeoning"
	// Untyped is a loss of hit points that nothing resists.
	Untyped = "untyped"
)

// Quality is what lets an attack past a [Mundane] defense.
type Quality string

// The qualities.
const (
	Magical    Quality = "magical"
	Silvered   Quality = "silvered"
	Adamantine Quality = "adamantine"
)

// The conditions that a sheet can have, or be immune to.
const (
	Blinded       = "blinded"
	Charmed       = "charmed"
	Deafened      = "deafened"
	Frightened    = "frightened"
	Incapacitated = "incapacitated"
	Invisible     = "invisible"
	Paralyzed     = "paralyzed"
	Petrified     = "petrified"
	Poisoned      = "poisoned"
	Prone         = "prone"
	Restrained    = "restrained"
	Stunned       = "stunned"
	Unconscious   = "unconscious"
	// Grappled comes only from a hold.
	Grappled = "grappled"
)

// The conditions that only follow from others, from wounds or from holds.
const (
	inside = "swallowed"
	down   = "down"
	dead   = "dead"
)

// Lists of conditions, by where they may stand.
var (
	SheetConditions = []string{
		Blinded, Charmed, Deafened, Frightened, Incapacitated, Invisible, Paralyzed, Petrified, Poisoned, Prone, Restrained, Stunned, Unconscious,
	}
	ConditionImmunities = append([]string{Grappled}, SheetConditions...)
	HoldConditions      = []string{Blinded, Poisoned, Restrained}
)

// Feature is a feat or trait that bears on holds.
type Feature string

// The features.
const (
	Grappler      Feature = "grappler"
	MartialArts   Feature = "martial_arts"
	PowerfulBuild Feature = "powerful_build"
	Raging        Feature = "raging"
)
