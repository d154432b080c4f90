package pf1e_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

func TestAnEscapeIsAgainstTheHoldersCMD(t *testing.T) {
	fight(t).Refuses("not_held", "escape Bo")
	table := place(fight(t, sheet("Bo", "hands: 0")), "Ann", "Bo")
	table.Refuses("not_held", "escape Bo Cy")
	table.Fork(t).Do("escape Bo", check("Bo", 16)).Is("still_held").Says("20 against CMD 21 (23, -2 grappled)")
	table.Do("escape Bo", check("Bo", 17)).Is("escaped").Cites("pf1e.escape")
	table.HoldEnded("Ann", "escaped")

	place(fight(t), "Bo", "Mo").Do("escape Mo", check("Mo", 2)).Says("2 + 10 (CMB) = 12")
	place(fight(t), "Bo", "Ann").Do("escape Ann", check("Ann", 2)).Says("2 + 10 (CMB) = 12")
}

func TestTheDefaultSkillIsTheBetterAfterPenalties(t *testing.T) {
	for brief, want := range map[string]string{
		"escape_artist: 6": "maneuver", "escape_artist: 7": "escape_artist", "escape_artist: 3, conditions: [prone]": "escape_artist",
	} {
		table := place(fight(t, asks("Bo"), sheet("Bo", brief)), "Ann", "Bo")
		if table.Do("escape Bo"); table.Prompt("Bo").Default != want {
			t.Errorf("%s: the default is not %s", brief, want)
		}
	}
}

func TestEscapeArtistHasNoNaturalResults(t *testing.T) {
	artful := choose("Bo", "skill", "escape_artist")
	place(fight(t), "Ann", "Bo").Do("escape Bo", artful, check("Bo", 20)).Is("still_held")
	place(fight(t, sheet("Bo", "escape_artist: 22")), "Ann", "Bo").Do("escape Bo", check("Bo", 1)).Is("escaped")
	pin(fight(t, sheet("Bo", "dexterity: 20")), "Ann", "Bo").Do("escape Bo", artful, check("Bo", 9)).Says("- 5 (Dexterity lost to the pin) = 9")
}

func TestAnEscapeMayReverse(t *testing.T) {
	table := place(fight(t, asks("Bo"), sheet("Bo", constricts)), "Ann", "Bo")
	table.Do("escape Bo", choose("Bo", "skill", "maneuver"), check("Bo", 20)).Waits("Bo", "reverse", "no", "yes")
	table.Answer("Bo", "yes").Is("reversed")
	table.HoldEnded("Ann", "reversed").HasHold("Bo", "Ann", "turns_left: 2, fresh: true").HasSheet("Ann", "damage_taken: 0")

	for _, table := range []*rulestest.Table{
		fight(t, sheet("Ann", "immunities: [grappled]")), place(fight(t), "Cy", "Ann"), place(fight(t), "Bo", "Cy"),
	} {
		place(table, "Ann", "Bo").Do("escape Bo", check("Bo", 20), choose("Bo", "reverse", "yes")).Is("escaped")
	}
}

func TestAidAddsToTheNextCheck(t *testing.T) {
	fight(t).Refuses("not_held", "aid Cy Bo")
	table := place(fight(t), "Ann", "Bo")
	table.Do("maintain Ann Bo {effect: none}", check("Ann", 9))
	table.Do("aid Cy Bo", attack("Cy", 4)).Is("missed")
	table.Do("aid Cy Bo", attack("Cy", 5), force).Is("hit").Cites("pf1e.aid")
	table.Do("aid Mo Bo", attack("Mo", 20)).Is("hit")
	table.Do("next_round")
	table.Do("escape Bo", check("Bo", 2)).Says("+ 4 (aid) = 10")
	table.Do("escape Bo", check("Bo", 2), force).Rolled("Bo", "check", "total: 6")
}

func TestAidLastsOnlyWhileInSomeHold(t *testing.T) {
	table := place(fight(t), "Ann", "Bo")
	table.Do("aid Cy Ann", attack("Cy", 10))
	table.Do("escape Bo", check("Bo", 20), choose("Bo", "reverse", "yes"))
	table.Fork(t).Do("escape Ann", check("Ann", 2)).Says("+ 2 (aid)")
	table.Do("release Bo")
	table.Fork(t).Do("grapple Ann Bo", check("Ann", 2)).Rolled("Ann", "check", "total: 12")
	place(table, "Bo", "Ann").Do("escape Ann", check("Ann", 2)).Rolled("Ann", "check", "total: 12")
}
