package perils_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

var (
	approximately = options("figures: approximate")
	everyResult   = []string{"deadly", "severe", "hit", "shield", "miss"}
)

const (
	enterLine0       = "update_encounter {patch: {options: {combat_table: [{line: 0, deadly: 3, severe: 12, hit: 60, shield: 70}]}}}"
	allowApproximate = "update_encounter {patch: {options: {figures: approximate}}}"
	enterSevereDice  = "update_encounter {patch: {options: {damage: {severe: 3d4}}}}"
	approximateLabel = "label: approximate"
)

// onLine has Ann attack the others on this line.
func onLine(line int) rulestest.Setup { return sheet("Ann", fmt.Sprintf("ocv: %d", 6+line)) }

func answerTo(table *rulestest.Table, who string) string {
	return "answer {prompt: " + table.Prompt(who).ID + "}"
}

func TestTheGameMasterReadsTheBook(t *testing.T) {
	table := bare(t, sheet("Ann", "hth: 4, damage_bonus: 2"), rulestest.Traits("Ann", "choices: auto"))
	table.ServerRolls(16).Do("grapple Ann Bo").Waits("Ann", "result", everyResult...).
		Rolled("Ann", "attack", "total: 12, line: 0, result: null").
		Says("for 12 on line +0? The combat table has no row for line +0. Add it to options.combat_table, or set options.figures to approximate.")
	table.Rejects("/choice", answerTo(table, "Ann"))

	table.Answer("Ann", "severe").Waits("Ann", "damage").Cites("perils.figures").
		Says("Ann rolls the book's dice + 2 (damage bonus) for a severe hit. What is the total?")
	if prompt := table.Prompt("Ann"); !prompt.GameMaster || !slices.Equal(prompt.Accepts, []string{"total"}) || string(prompt.Missing) != `{"damage":"severe"}` {
		t.Errorf("the prompt is %+v", prompt)
	}
	table.Rejects("/roll", answerTo(table, "Ann"))
	table.Rejects("/roll/faces", "answer {prompt: "+table.Prompt("Ann").ID+", roll: {faces: [3]}}")
	table.AnswerRoll("Ann", "total: 13").Is("held").Rolled("Ann", "damage", "total: 13, expression: null")
	table.HasHolds("Ann holds Bo with 13")
}

func TestWhatIsEnteredNeedsNoAsking(t *testing.T) {
	bare(t).Do("grapple Ann Bo", blow("Ann", "hit", 5)).Is("held")
	bare(t).Do("grapple Ann Bo", choose("Ann", "result", "miss")).Is("missed")
	bare(t, sheet("Ann", "damage: {hit: 1d4+9}")).Do("grapple Ann Bo", scores("Ann", "hit")).Is("held")
}

func TestAReversalIsLookedUpApartFromItsEscape(t *testing.T) {
	table := bare(t)
	place(table, "Ann", "Bo", 2)
	table.Do("escape Bo", choose("Bo", "reverse", "yes")).Waits("Bo", "result")
	table.Answer("Bo", "deadly")
	table.AnswerRoll("Bo", "total: 9").Waits("Bo", "result")
	table.Answer("Bo", "hit").Waits("Bo", "reversal_damage")
	table.AnswerRoll("Bo", "total: 3").Is("reversed")
}

func TestNoOtherRowStandsInForAMissingOne(t *testing.T) {
	rows := withTable(tableRow{-1, 0, 0, 0, 0}, tableRow{1, 0, 0, 0, 0}, tableRow{20, 0, 0, 0, 0})
	for line, asked := range map[int]int{0: 0, 2: 2, 15: 15, -2: -2, -30: -20} {
		bare(t, rows, onLine(line)).Do("grapple Ann Bo").Waits("Ann", "result").Says(fmt.Sprintf("no row for line %+d.", asked))
	}
	bare(t, rows, onLine(30)).Do("grapple Ann Bo").Is("missed").Cites("perils.table-ends")
}

func TestAGapCanBeFilledWhileItsPromptIsOpen(t *testing.T) {
	table := bare(t)
	table.ServerRolls(12).Do("grapple Ann Bo")
	table.Do("strike Cy Di").Waits("Cy", "result")

	approximated := table.Fork(t)
	approximated.Do(allowApproximate)
	approximated.Answer("Ann", "").Is("held").Says("By the approximate table, Ann scores a normal hit.").Rolled("Ann", "damage", approximateLabel)

	table.Do(enterLine0)
	table.Answer("Ann", "").Says("By the book, Ann scores a severe hit.").Waits("Ann", "damage")
	table.Do(enterSevereDice)
	table.ServerRolls(1, 2, 3).Answer("Ann", "").Is("held").Rolled("Ann", "damage", "expression: 3d4, total: 6")
	table.Answer("Cy", "miss").Is("missed")
}

func TestAnyOtherChangeOfOptionsWaitsForThePrompts(t *testing.T) {
	table := bare(t, withTable(tableRow{20, 1, 2, 3, 4}), options("damage: {hit: 1d4}"))
	table.Do("grapple Ann Bo")
	for _, patch := range []string{
		"variant: alternative", "improve: free", "damage: {hit: 1d8}", "damage: null", "combat_table: []",
		"combat_table: [{line: 20, deadly: 1, severe: 2, hit: 3, shield: 4}, {line: 25, deadly: 9, severe: 9, hit: 9, shield: 9}]",
	} {
		table.Refuses("prompt_pending", "update_encounter {patch: {options: {"+patch+"}}}")
	}
}

func TestFillingGapsNeverUpsetsAWaitingCommand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := bare(t, sheet("Ann", "guard: parry"), sheet("Bo", "guard: parry"), options("variant: "+rulestest.Pick(t, "standard", "alternative")))
		place(table, "Cy", "Di", 2)
		for range 12 {
			listed := slices.Collect(table.Referee.Actions(table.Position, nil, engine.ActionFilter{Kind: engine.AnswerKind}))
			cmd := table.Command(rulestest.Pick(t, "grapple Ann Bo", "strike Bo Ann", "escape Di", "squeeze Cy", "next_round", enterLine0, enterSevereDice, allowApproximate))
			if len(listed) > 0 && rulestest.OneIn(t, 2) {
				if cmd = rulestest.Pick(t, listed...).Command; rulestest.OneIn(t, 3) {
					cmd.Choice, cmd.Roll = "", nil
				}
			}
			if _, err := table.Send(cmd); fault.CodeOf(err) == engine.RulesChanged {
				t.Fatalf("%s ran differently the second time, after:\n%s", rulestest.Encode(cmd), table.Transcript())
			}
		}
	})
}

func refusedOdds(t *testing.T, table *rulestest.Table, line string, inputs ...rulestest.Input) error {
	t.Helper()
	_, err := table.RawOdds(context.Background(), table.Command(line, inputs...), func(*engine.Combatant) error { return nil })
	if fault.CodeOf(err) != engine.FiguresNeeded {
		t.Fatalf("the odds of %s: got %v, want figures_needed", line, err)
	}
	return err
}

func TestOddsNameTheFigureThatTheyLack(t *testing.T) {
	table := bare(t, onLine(3))
	mustHave(t, refusedOdds(t, table, "grapple Ann Bo").Error(), "line +3", "options.combat_table", "approximate")
	mustHave(t, refusedOdds(t, table, "grapple Ann Bo", scores("Ann", "severe")).Error(), "a severe hit", "options.damage", "approximate")
	table.HasOdds("held: 1/1", "grapple Ann Bo", blow("Ann", "severe", 4))

	table.Do("grapple Ann Bo")
	mustHave(t, refusedOdds(t, table, answerTo(table, "Ann")).Error(), "line +3")
}

func TestAMissingRowKeepsASecretLine(t *testing.T) {
	for _, hidden := range []string{"Ann", "Bo"} {
		table := bare(t, onLine(17), secret(hidden))
		err := refusedOdds(t, table, "grapple Ann Bo")
		if strings.Contains(err.Error(), "17") {
			t.Errorf("with %s secret, anyone reads %q", hidden, err)
		}
		mustHave(t, engine.RefusalFor(nil, err).Error(), "line +17")
		table.ServerRolls(50).Do("grapple Ann Bo").Says("for 50 on line +17").Hides("17")
	}
	step := bare(t, onLine(17), secret("Ann"), secret("Bo")).ServerRolls(50).Do("grapple Ann Bo")
	if seen := step.SeenBy("Ann"); strings.Contains(seen, "17") {
		t.Errorf("Ann's player reads the line:\n%s", seen)
	}
}

func TestTheApproximateTable(t *testing.T) {
	for line, highest := range map[int][4]int{
		-40: {0, 0, 2, 10}, -19: {0, 0, 2, 10}, -18: {0, 0, 5, 15}, -17: {0, 0, 5, 20}, -16: {0, 2, 10, 25}, -10: {0, 2, 10, 30},
		-8: {0, 5, 15, 35}, -6: {2, 10, 25, 45}, -2: {2, 10, 25, 50}, 2: {2, 10, 25, 50}, 3: {2, 10, 30, 55}, 8: {2, 15, 35, 60},
		9: {2, 15, 40, 65}, 10: {5, 20, 45, 70}, 15: {5, 20, 50, 75}, 17: {5, 20, 50, 80}, 40: {5, 20, 50, 80},
	} {
		table := bare(t, approximately, onLine(line))
		for _, edge := range highest {
			for face := max(edge, 1); face <= edge+1; face++ {
				better := slices.DeleteFunc(slices.Clone(highest[:]), func(top int) bool { return top >= face })
				table.Fork(t).Do("strike Ann Bo", faces("Ann", "attack", face)).Rolled("Ann", "attack", "result: "+everyResult[len(better)])
			}
		}
	}
}

func TestAnApproximateRollSaysSo(t *testing.T) {
	table := bare(t, approximately, withTable(tableRow{1, 0, 0, 90, 90}), sheet("Cy", "dcv: 5"), sheet("Di", "damage: {hit: 1d6}"))
	table.Fork(t).Do("grapple Ann Bo", faces("Ann", "attack", 20), faces("Ann", "damage", 4)).
		Says("20 on line +0, a normal hit (approximate table).").Says("1d6 for a normal hit (approximate dice): 4.").
		Rolled("Ann", "attack", approximateLabel).Rolled("Ann", "damage", approximateLabel)
	table.Do("grapple Di Cy", faces("Di", "attack", 90)).Is("held").Hides("approximate")

	if odds := table.Odds("strike Ann Bo"); len(odds.Warnings) != 2 {
		t.Errorf("the odds have the warnings %v", odds.Warnings)
	}
}

func TestApproximateDoesNotTellWhichLineASecretOpponentIsOn(t *testing.T) {
	seen := func(dcv string) string {
		table := bare(t, approximately, withTable(tableRow{1, 0, 0, 0, 0}), sheet("Bo", dcv), secret("Bo"))
		return table.Do("grapple Ann Bo", faces("Ann", "attack", 99)).SeenBy("Ann")
	}
	if entered, approximate := seen("dcv: 5"), seen("dcv: 6"); entered != approximate {
		t.Errorf("on an entered line:\n%s\non another:\n%s", entered, approximate)
	}
}
