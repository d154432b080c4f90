package vampire_test

import (
	"testing"

	rt "github.com/clinch-rpg/clinch/internal/rules/rulestest"
	"github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func TestGangrelsClaws(t *testing.T) {
	table := rt.New(t, vampire.Ruleset,
		rt.Fighter("gangrel", "strength: 3, dexterity: 3, stamina: 3, brawl: 3, grappling_specialty: true, powers: [feral_weapons]"),
		rt.Fighter("ventrue", "strength: 2, dexterity: 3, stamina: 3, brawl: 2, athletics: 1"),
		rt.Traits("gangrel", "name: Gangrel"), rt.Traits("ventrue", "name: Ventrue"))
	table.ServerRolls(4).Do("activate gangrel {power: feral_weapons}")
	table.Do("grapple gangrel ventrue")
	table.ServerRolls(8, 6, 3, 9, 2, 7, 4).ServerRolls(6, 2, 5, 9).Answer("ventrue", "dodge").Is("held")
	table.Do("next_round")
	table.ServerRolls(7, 9, 1, 6, 10, 3, 8).ServerRolls(6, 4, 7, 1).Do("contest gangrel").Emits("conflict", "margin: 3")
	table.Answer("gangrel", "damage").Is("damaged")
	table.HasSheet("ventrue", "aggravated: 3, superficial: 0")
	table.Playthrough("gangrels-claws", "A Gangrel's claws in a clinch deal the margin as Aggravated, without their +2.")
}

func TestMariusAntonAndHenrietta(t *testing.T) {
	table := scene(t, marius("potence: 2, powers: [prowess]"), rt.Fighter("henrietta", "dexterity: 3, ask: [reroll]"),
		rt.Traits("marius", "name: Marius"), rt.Traits("anton", "name: Anton"), rt.Traits("henrietta", "name: Henrietta"))
	table.Do("grapple marius anton")
	table.ServerRolls(9, 6, 7, 2, 4).ServerRolls(3, 8, 5, 2, 6).Answer("anton", "brawl").Is("held")
	table.Do("next_round")
	table.ServerRolls(10, 10, 4, 7, 2, 5).ServerRolls(6, 6, 3, 1, 9).Do("contest marius")
	table.Answer("marius", "immobilize").Is("immobilized")
	table.Do("next_round")
	table.Do("strike henrietta marius {with: weapon}").Waits("marius", "disengage")
	table.Answer("marius", "yes")
	table.ServerRolls(2, 7, 4, 3, 8).ServerRolls(6, 9, 2).Answer("marius", "dodge")
	table.ServerRolls(6, 1, 5).Answer("henrietta", "failures").Is("hit")
	table.HoldEnded("marius", "disengaged").HasConditions("anton").HasSheet("marius", "superficial: 2")
	table.Playthrough("marius-anton-henrietta", "Marius pins Anton, then lets him go in order to defend against Henrietta's machete.")
}

func TestJamesAndFernando(t *testing.T) {
	table := rt.New(t, vampire.Ruleset,
		rt.Fighter("james", "strength: 3, dexterity: 2, stamina: 2, brawl: 2"),
		rt.Fighter("fernando", "strength: 2, dexterity: 2, stamina: 3, brawl: 3, athletics: 2, hunger: 2, ask: [surge]"),
		rt.Traits("james", "name: James"), rt.Traits("fernando", "name: Fernando"))
	table.Do("grapple james fernando")
	table.Answer("fernando", "dodge")
	table.ServerRolls(7, 8, 2, 6, 3).ServerRolls(4, 9, 5, 2).Answer("fernando", "no").Is("held")
	table.Do("next_round")
	table.Do("contest fernando")
	table.ServerRolls(6, 3, 8, 9, 2, 7, 4).ServerRolls(5, 7, 1, 6, 3).ServerRolls(3).Answer("fernando", "yes")
	table.Answer("fernando", "turn").Is("turned")
	table.Do("next_round")
	table.Do("contest fernando")
	table.ServerRolls(10, 4, 10, 6, 2).ServerRolls(8, 2, 6, 4, 1).Answer("fernando", "no")
	table.Answer("fernando", "bite").Is("bitten")
	table.HasHolds("fernando holds james").HasSheet("james", "aggravated: 2")
	table.Playthrough("james-and-fernando", "Fernando turns James's grapple, and bites him in the next round.")
}

func TestTheHuntersStake(t *testing.T) {
	table := rt.New(t, vampire.Ruleset,
		rt.Fighter("odile", "strength: 4, dexterity: 2, stamina: 3, brawl: 3, superficial: 6"),
		rt.Fighter("piet", "kind: mortal, strength: 2, dexterity: 4, stamina: 2, melee: 4"),
		rt.Fighter("lazar", "strength: 3, dexterity: 3, stamina: 3, brawl: 2, athletics: 2"),
		rt.Traits("odile", "name: Odile"), rt.Traits("piet", "name: Piet"), rt.Traits("lazar", "name: Lazar, choices: auto"))
	table.Do("apply_effect odile {effect: {preset: frenzy}}")
	table.ServerRolls(8, 6, 3, 9, 2, 7, 4).ServerRolls(6, 2, 5, 9, 1).Do("grapple odile lazar").Is("held")
	table.ServerRolls(7, 9, 6, 2, 8, 6, 4, 3).ServerRolls(6, 4, 3, 2).Do("strike piet lazar {with: stake}").Is("hit")
	table.HasSheet("lazar", "superficial: 1, staked: false")
	table.Do("next_round")
	table.ServerRolls(7, 9, 1, 6, 10, 3, 8).ServerRolls(6, 4, 7, 1, 2).Do("contest odile")
	table.Answer("odile", "immobilize").Is("immobilized")
	table.Do("apply_effect piet {effect: {id: aim, name: Careful aim, modifiers: {pool: 1}, rounds: 1}}")
	table.ServerRolls(10, 7, 10, 6, 8, 3, 9, 6, 2).Do("strike piet lazar {with: stake}").Is("hit").Cites("vampire.stake")
	table.Do("next_round")
	table.Refuses("actor_down", "contest lazar")
	table.Do("release odile")
	table.Do("end_effect odile {effect_id: frenzy}")
	table.HasConditions("lazar", "staked").HasAction("lazar", false).HasEffects("piet")
	table.Playthrough("the-hunters-stake", "Odile, wounded and in a frenzy, pins Lazar so that Piet can drive a stake through his heart.")
}
