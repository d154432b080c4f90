package pf1e

import "slices"

// The types of damage that the rules single out.
const (
	Bludgeoning = "bludgeoning"
	Piercing    = "piercing"
	Slashing    = "slashing"
	// Untyped damage meets no defense.
	Untyped = "untyped"
	// Nonlethal is no type, but an immunity, and a kind for hurt and heal.
	Nonlethal = "nonlethal"
)

// Lists of damage types. Damage reduction meets the physical, and resistances the energies.
var (
	PhysicalTypes = []string{Bludgeoning, Piercing, Slashing}
	Energies      = []string{"acid", "cold", "electricity", "fire", "sonic"}
	DamageTypes   = slices.Concat([]string{Untyped}, PhysicalTypes, Energies)
)

// CriticalHits is an immunity, as are [Nonlethal], [Grappled] and the [Energies].
const CriticalHits = "critical_hits"

// The conditions that a sheet can have.
const (
	FlatFooted  = "flat_footed"
	Paralyzed   = "paralyzed"
	Prone       = "prone"
	Staggered   = "staggered"
	Stunned     = "stunned"
	Unconscious = "unconscious"
)

// SheetConditions lists them.
var SheetConditions = []string{FlatFooted, Paralyzed, Prone, Staggered, Stunned, Unconscious}

// The conditions that only follow from others, from wounds or from holds.
const (
	Grappled  = "grappled"
	pinned    = "pinned"
	bound     = "bound"
	swallowed = "swallowed"
	helpless  = "helpless"
	down      = "down"
	dead      = "dead"
)

// Feature is a feat that bears on holds.
type Feature string

// The features.
const (
	ImprovedGrapple       Feature = "improved_grapple"
	GreaterGrapple        Feature = "greater_grapple"
	ImprovedUnarmedStrike Feature = "improved_unarmed_strike"
	CombatReflexes        Feature = "combat_reflexes"
	AgileManeuvers        Feature = "agile_maneuvers"
)

// Features lists them.
var Features = []Feature{ImprovedGrapple, GreaterGrapple, ImprovedUnarmedStrike, CombatReflexes, AgileManeuvers}
