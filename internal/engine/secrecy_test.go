package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
)

func TestASecretCombatantsNumbersReachOnlyItsPlayer(t *testing.T) {
	table := brawl(t, secret("bob"), asks("bob"), fighter("bob", "shield: true"))
	asked := table.Do("grapple ann bob", total("ann", "might", 90), total("bob", "might", 13), choose("ann", "wrench", "yes"), total("ann", "damage", 3))
	asked.Hides("shield", "How does")
	contains(t, asked.SeenBy("bob"), "Raise the shield")

	step := table.Answer("bob", "shield").Is("held").Hides("shield", "2d6", "13", "77", "amount")
	for _, public := range []string{"90", "bob rolls behind the screen.", "ann takes hold of bob."} {
		contains(t, step.SeenBy("ann"), public)
	}
	for _, own := range []string{"2d6", `"control":77`, "wounded for 3"} {
		contains(t, step.SeenBy("bob"), own)
	}
	equal(t, "the hold's secret owners", fmt.Sprint(table.State.HoldRecords()[0].Secret), "[bob]")
}

func TestNumbersFromTwoSecretSheetsNeedBoth(t *testing.T) {
	step := brawl(t, secret("ann"), secret("bob")).Do("grapple ann bob", total("ann", "might", 13), total("bob", "might", 90))
	for _, c := range []struct {
		controls []string
		want     string
	}{{nil, ""}, {[]string{"ann"}, "13"}, {[]string{"bob", "cat"}, "90"}, {[]string{"ann", "bob"}, "13 90 77"}} {
		seen := slices.DeleteFunc([]string{"13", "90", "77"}, func(n string) bool { return !strings.Contains(step.SeenBy(c.controls...), n) })
		equal(t, fmt.Sprint("seen by ", c.controls), strings.Join(seen, " "), c.want)
	}
}

func TestEachReaderGetsACommandsLastEventAndOnlyThoseInTheSecretAClosingOne(t *testing.T) {
	table := brawl(t, secret("ann"), secret("bob"), secret("cat"))
	step := table.Do("grapple ann bob", total("ann", "might", 13), total("bob", "might", 90)).Says("falls short").Hides("falls short", "90", "settles")
	contains(t, step.SeenBy("bob"), "90")
	for _, c := range []struct {
		controls []string
		want     string
	}{
		{nil, "rolled rolled"},
		{[]string{"bob"}, "rolled rolled"},
		{[]string{"cat"}, "rolled rolled"},
		{[]string{"ann", "bob"}, "rolled rolled rule_applied command_resolved"},
	} {
		var types []string
		for i, event := range step.Events {
			if seen, gets := event.For(func(id string) bool { return slices.Contains(c.controls, id) }); gets {
				types = append(types, seen.Type)
			} else if i == len(step.Events)-1 {
				t.Errorf("%v does not get the last event", c.controls)
			}
		}
		equal(t, fmt.Sprint("seen by ", c.controls), strings.Join(types, " "), c.want)
	}
}

func TestNothingIsVeiledWithoutSecrets(t *testing.T) {
	step := brawl(t, secret("cat")).Do("grapple ann bob")
	if doc := asJSON(t, []any{step.Events, step.Rolls}); strings.Contains(doc, "secrecy") {
		t.Errorf("a fight between public combatants stores veils: %s", doc)
	}
}

func TestVeilsForSomeOfSeveralOwners(t *testing.T) {
	for owners, want := range map[int]string{2: "-1", 4: "-1--", 5: "-----"} {
		event := engine.NewEvent(engine.RuleGameMaster, func(v engine.Sight) engine.Story {
			var marks []string
			for i := range owners {
				if c := (&engine.Combatant{ID: fmt.Sprint(i), Secret: true}); v.Sees(c) {
					marks = append(marks, c.ID)
				} else {
					marks = append(marks, "-")
				}
			}
			return engine.Story{Fact: engine.EncounterFinished{}, Text: strings.Join(marks, "")}
		})
		seen, _ := event.For(func(id string) bool { return id == "1" })
		equal(t, fmt.Sprint("one owner of ", owners), seen.Text, want)
	}
}
