package vampire_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func TestMain(m *testing.M) { rt.Main(m, vampire.Ruleset.Rules) }

const (
	// kindred rolls 5 dice to brawl and 3 to dodge, one of them for Hunger.
	kindred = "strength: 3, dexterity: 2, stamina: 3, brawl: 2, athletics: 1, health: 10"
	mortal  = "kind: mortal"
	machete = "melee: 2, weapon: {name: machete, rating: 2}"
	pistol  = "firearms: 4, weapon: {name: pistol, rating: 3, kind: firearm}"
)

// active is the part of a sheet that has these powers turned on.
func active(powers string) string { return "powers: [" + powers + "], active_powers: [" + powers + "]" }

func marius(sheet ...string) rt.Setup { return rt.Fighter("marius", sheet...) }

func anton(sheet ...string) rt.Setup { return rt.Fighter("anton", sheet...) }

// scene has Marius, Anton, and Henrietta with her machete.
func scene(t rt.T, changes ...rt.Setup) *rt.Table {
	t.Helper()
	return rt.New(t, vampire.Ruleset, marius(kindred), anton(kindred), rt.Fighter("henrietta", kindred, machete), rt.All(changes...))
}

// held is the scene in the round after Marius took hold of Anton.
func held(t rt.T, changes ...rt.Setup) *rt.Table {
	t.Helper()
	table := scene(t, changes...)
	table.Do("set_hold {holder: marius, held: anton}")
	table.Do("next_round")
	return table
}

// pinned is the scene in the round after Marius immobilized Anton.
func pinned(t rt.T, changes ...rt.Setup) *rt.Table {
	t.Helper()
	table := held(t, changes...)
	win(table, "immobilize", 1).Is("immobilized")
	table.Do("next_round")
	return table
}

// heldByTwo is the scene with Marius and then Henrietta holding Anton.
func heldByTwo(t rt.T) *rt.Table {
	t.Helper()
	table := held(t)
	table.Do("grapple henrietta anton", scores("henrietta", 2), scores("anton", 0), dodges("anton")).Is("held").Cites("vampire.many")
	table.Do("next_round")
	return table
}

// win has Marius win a contest by this margin.
func win(table *rt.Table, maneuver string, margin int, inputs ...rt.Input) *rt.Step {
	return table.Do("contest marius", append(inputs, pools(margin+1, 1), rt.Choose("marius", "maneuver", maneuver))...)
}

// pools enters the successes of Marius and of Anton.
func pools(marius, anton int) rt.Input {
	return func(cmd *engine.Command) {
		scores("marius", marius)(cmd)
		scores("anton", anton)(cmd)
	}
}

func scores(who string, successes int) rt.Input { return rt.Successes(who, "pool", successes) }

func shows(who string, faces ...int) rt.Input { return rt.Faces(who, "pool", faces...) }

func defends(who, defense string) rt.Input { return rt.Choose(who, "defense", defense) }

func dodges(who string) rt.Input { return defends(who, "dodge") }

func surges(who string) rt.Input { return rt.Choose(who, "surge", "yes") }

func rerolls(who, which string) rt.Input { return rt.Choose(who, "reroll", which) }

func equal[V comparable](t *testing.T, what string, got, want V) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
