package rules_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/dnd5e"
	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func TestAGrappleTakesTheDiceOfItsEdition(t *testing.T) {
	in := func(edition string) *rt.Table {
		return rt.New(t, dnd5e.Ruleset, rt.Options(`edition: "`+edition+`"`), rt.Fighter("a", "hit_points: 9"), rt.Fighter("b", "hit_points: 9"))
	}
	in("2024").Rejects("/dice/b/check", "grapple a b", rt.Faces("b", "check", 20))
	in("2024").Rejects("/dice/a/save", "grapple a b", rt.Faces("a", "save", 20))
	in("2024").Rejects("/choices/a/edge", "grapple a b", rt.Choose("a", "edge", "advantage"))
	in("2014").Rejects("/modifiers/b/save", "grapple a b", rt.Modifier("b", "save", 2))
}

func TestAContestTakesOnlyWhatItCanUse(t *testing.T) {
	table := rt.New(t, vampire.Ruleset, rt.Fighter("a", "pool: 4"), rt.Fighter("b", "pool: 4"), rt.Fighter("c", "pool: 4"))
	table.Refuses("not_held", "contest a", rt.Successes("b", "pool", 1))
	table.Do("set_hold {holder: a, held: b}")
	table.Rejects("/dice/c/pool", "contest a", rt.Successes("c", "pool", 1))
	table.Rejects("/modifiers/a/rouse", "contest a", rt.Modifier("a", "rouse", 1))
}
