package pf1e_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestAHitMayGrab(t *testing.T) {
	const bite = "strike Mo Bo {attack: bite}"
	table := fight(t, asks("Mo"))
	table.Do(bite, attack("Mo", 10)).Waits("Mo", "grab", "yes", "limb", "no")
	table.Fork(t).Answer("Mo", "no").Is("hit")
	table.Fork(t).Answer("Mo", "yes", check("Mo", 1)).Is("hit")
	table.Answer("Mo", "yes", check("Mo", 2)).Is("held").Cites("pf1e.grab")
	table.HasHold("Mo", "Bo", "attack: bite, limb_only: false").HasSheet("Bo", "damage_taken: 5")

	for _, table := range []*rulestest.Table{
		fight(t, sheet("Bo", "size: huge")), fight(t, sheet("Bo", "immunities: [grappled]")), fight(t, sheet("Bo", "hit_points: 5, dies_at_zero: true")),
		place(fight(t), "Ann", "Bo"), place(fight(t), "Ann", "Mo"), grabbed(fight(t), "bite", "Cy"),
	} {
		table.Do(bite, attack("Mo", 19), check("Mo", 20)).Is("hit")
	}
}

func TestEachLimbHoldsOne(t *testing.T) {
	table := fight(t)
	for i, who := range []string{"Ann", "Bo", "Cy"} {
		table.Do("strike Mo "+who+" {attack: arms}", attack("Mo", 19), check("Mo", 20)).Is([]engine.Outcome{"held", "held", "hit"}[i])
	}
	table.Rejects("/target", "release Mo")
	table.Do("release Mo Ann")
	table.HasHolds("Mo holds Bo fresh")
}

func TestAHoldByOneLimbLeavesTheHolderFree(t *testing.T) {
	table := grabbed(fight(t), "arms", "Bo", choose("Mo", "grab", "limb"))
	table.HasConditions("Mo", "holding").HasConditions("Bo", "held", "grappled").Refuses("no_movement", "walk Mo {feet: 5}")
	table.Do("maintain Mo Bo", check("Mo", 13)).Is("lost_grip").Says("- 20 (with one limb) = 12")
}

func TestAGrabHurtsOnceWithEachLaterSuccess(t *testing.T) {
	for _, line := range []string{"maintain Mo Bo", "maintain Mo Bo {effect: none}", "pin Mo Bo", "tie Mo Bo", "swallow Mo Bo"} {
		table := grabbed(fight(t), "bite", "Bo")
		patch(table, "Mo", "attacks: []") // the hold keeps its figures
		table.Do(line, check("Mo", 19))
		table.HasSheet("Bo", "damage_taken: 10")
	}
	table := fight(t, sheet("Mo", greater))
	table.Do("strike Mo Bo {attack: bite}", attack("Mo", 10), check("Mo", 10))
	table.Do("pin Mo Bo", check("Mo", 10)).Is("pinned")
	table.HasSheet("Bo", "damage_taken: 5")
}

func TestConstrictFollowsEverySuccess(t *testing.T) {
	table := grabbed(fight(t, sheet("Mo", constricts), sheet("Bo", "damage_reduction: {amount: 1}")), "bite", "Bo")
	table.HasSheet("Bo", "damage_taken: 7").Do("pin Mo Bo", check("Mo", 2)).Cites("pf1e.constrict")
	table.HasSheet("Bo", "damage_taken: 14").Do("grapple Mo Cy", check("Mo", 9), force)
	table.HasSheet("Cy", "damage_taken: 4")

	patch(table, "Bo", "damage_taken: 27")
	table.Do("maintain Mo Bo", force).Is("kept")
	table.HasSheet("Bo", "damage_taken: 31, dead: true")
}

func TestRakesAreFreeOnACaptive(t *testing.T) {
	const rake = "strike Mo Bo {attack: rake}"
	table := fight(t)
	table.Refuses("not_holding", rake)
	table.Do("grapple Mo Bo", check("Mo", 9))
	table.Refuses("too_soon", rake)
	table.Do("next_round")
	table.Do(rake, attack("Mo", 5)).Is("hit").Cites("pf1e.rake")
	table.Do(rake, attack("Mo", 4)).Is("missed")
	table.Refuses("no_action", rake)
	table.Do("strike Mo Cy {attack: bite}", attack("Mo", 1)).Says("the standard action")
}

func swallowed(t *testing.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	table := grabbed(fight(t, sheet("Bo", "hit_points: 50"), rulestest.All(parts...)), "bite", "Bo")
	table.Do("swallow Mo Bo", check("Mo", 2)).Is("swallowed")
	return table
}

func TestWhatCanSwallow(t *testing.T) {
	place(fight(t), "Ann", "Bo").Refuses("lacks_feature", "swallow Ann Bo")
	fight(t, sheet("Mo", "cut_open: true")).Refuses("lacks_feature", "swallow Mo Bo")
	fight(t).Refuses("not_holding", "swallow Mo Bo")
	grabbed(fight(t), "arms", "Bo").Refuses("not_holding", "swallow Mo Bo")
	grabbed(fight(t, sheet("Bo", "size: large")), "bite", "Bo").Refuses("too_large", "swallow Mo Bo")
	table := fight(t, sheet("Mo", greater))
	table.Do("strike Mo Bo {attack: bite}", attack("Mo", 10), check("Mo", 10))
	table.Refuses("too_soon", "swallow Mo Bo")
}

func TestTheSwallowedAreDigestedOutOfReach(t *testing.T) {
	table := grabbed(fight(t), "bite", "Bo")
	place(table, "Bo", "Cy").Do("swallow Mo Bo", check("Mo", 2))
	table.HoldEnded("Mo", "swallowed").HoldEnded("Bo", "interference").HasHold("Mo", "Bo", "swallowed: true, turns_left: null, fresh: true")
	table.HasConditions("Mo", "holding").HasConditions("Bo", "held", "grappled", "swallowed")
	for _, line := range []string{"strike Cy Bo", "aid Cy Bo", "maintain Mo Bo", "declare Bo Mo", "strike Bo Cy {attack: dirk}", "set_hold {holder: Cy, held: Bo}"} {
		table.Refuses("out_of_reach", line)
	}
	table.Do("walk Mo {feet: 30}").Emits("walked", "dragged: [Bo]")
	rollsNothing(t, table.Do("next_round"))
	patch(table, "Mo", "conditions: [stunned]")
	table.Do("next_round", faces("Mo", "ongoing", 4)).Emits("damaged", "kind: acid, amount: 4").Cites("pf1e.swallow")
}

func TestCuttingAWayOut(t *testing.T) {
	const cut = "strike Bo Mo {attack: dirk}"
	table := swallowed(t)
	table.Refuses("no_weapon", "strike Bo Mo")
	table.Refuses("no_weapon", "strike Bo Mo {attack: axe}")
	table.Do(cut, attack("Bo", 10), faces("Bo", "damage", 1)).Is("hit").Says("3 of the 6")
	table.Do(cut, attack("Bo", 15), faces("Bo", "damage", 1)).Is("hit")
	table.HoldEnded("Mo", "ruptured").HasSheet("Mo", "damage_taken: 6, cut_open: true").HasConditions("Bo")
	table.Do("heal Mo {amount: 0, kind: nonlethal}")
	table.HasSheet("Mo", "cut_open: false")

	table = swallowed(t, sheet("Mo", "damage_taken: 59, dies_at_zero: true"))
	table.Do(cut, attack("Bo", 10), faces("Bo", "damage", 4))
	table.HoldEnded("Mo", "dead").HasSheet("Mo", "cut_open: false")
}

func TestClimbingOutOfAStomach(t *testing.T) {
	swallowed(t).Do("escape Bo", check("Bo", 15)).Is("still_held")
	table := swallowed(t)
	table.Do("escape Bo", check("Bo", 16), choose("Bo", "reverse", "yes")).Is("loosened")
	table.HoldEnded("Mo", "escaped").HasHold("Mo", "Bo", "attack: bite, swallowed: false, turns_left: 2")

	pin(swallowed(t), "Ann", "Mo").Do("escape Bo", check("Bo", 20)).Is("escaped")
	table = swallowed(t)
	rollsNothing(t, hurt(table, "Mo", 61, "untyped").Do("escape Bo").Is("escaped"))
}

func TestANatural20DoesNotTellThatASecretCMDWasHigher(t *testing.T) {
	table := fight(t, traits("Mo", "secret: true"), sheet("Mo", "cmd: 40"), sheet("Bo", "features: [improved_grapple]"))
	table.Do("grapple Bo Mo", check("Bo", 20)).Is("held").Hides("natural 20 always")
}

func TestASecretMonsterKeepsItsFigures(t *testing.T) {
	table := fight(t, traits("Mo", "secret: true"), sheet("Mo", constricts), sheet("Bo", "hit_points: 50"))
	table.Do("strike Mo Bo {attack: bite}", attack("Mo", 10), check("Mo", 10)).Hides("bite", "constrict", "CMB")
	table.Do("escape Bo", check("Bo", 2)).Hides("CMD 18")
	table.Do("next_round")
	table.Do("swallow Mo Bo", check("Mo", 2))
	table.Do("strike Bo Mo {attack: dirk}", attack("Bo", 10), faces("Bo", "damage", 1)).Hides("AC 12", "of the 6", `"cut"`)
}

func TestEachPlayerReadsABlowBetweenSecretCombatantsInOrder(t *testing.T) {
	table := fight(t, traits("Ann", "secret: true"), traits("Bo", "secret: true"))
	step := table.Do("strike Ann Bo", attack("Ann", 10), faces("Ann", "damage", 1))
	for seat, want := range map[string]string{"Bo": "damaged rule_applied command_resolved", "Ann": "rolled damaged", "Cy": "rolled damaged"} {
		var types []string
		for _, event := range step.Events {
			if seen, gets := event.For(func(id string) bool { return id == seat }); gets {
				types = append(types, seen.Type)
			}
		}
		if got := strings.Join(types, " "); !strings.HasSuffix(got, want) || strings.Count(got, "damaged") != 1 {
			t.Errorf("the player of %s reads %s, want it to end in %s", seat, got, want)
		}
	}
}

func TestASecretCaptorsRopesKeepTheirDC(t *testing.T) {
	table := pin(fight(t, traits("Ann", "secret: true")), "Ann", "Bo")
	table.Do("tie Ann Bo", check("Ann", 2)).Is("bound").Says("DC 28").Hides("DC 28")
	table.HasConditions("Bo", "bound", "pinned").HasSheet("Bo", "bonds: null").HasEffects("Bo", "ropes")
	onlyBo := func(id string) bool { return id == "Bo" }
	if seen := table.State.EffectsFor(onlyBo, table.Combatant("Bo"))[0]; seen.Amount != nil {
		t.Errorf("Bo's player sees the DC, %d", *seen.Amount)
	}
	tellsOfAnn := errors.New("the odds tell of Ann")
	if _, err := table.RawOdds(t.Context(), table.Command("escape Bo"), func(*engine.Combatant) error { return tellsOfAnn }); !errors.Is(err, tellsOfAnn) {
		t.Errorf("the odds of an escape give %v, want them to need Ann's secret", err)
	}

	table.Refuses("actor_held", "strike Bo Cy")
	table.Fork(t).Do("escape Bo", total("Bo", "check", 27)).Is("still_held").Says("DC 28").Hides("DC 28")
	strong, helped := table.Fork(t), table.Fork(t)
	strong.Do("escape Bo", total("Bo", "check", 28)).Is("escaped")
	strong.HasConditions("Bo")
	helped.Do("separate Bo")
	helped.HasConditions("Bo")

	table.Do("remove_combatant Ann")
	table.Fork(t).Do("escape Bo", total("Bo", "check", 27)).Is("still_held").Hides("DC 28")
	pin(table, "Cy", "Bo").Do("tie Cy Bo", check("Cy", 15)).Is("bound")
	table.HasSheet("Bo", "bonds: 24").HasEffects("Bo")
}
