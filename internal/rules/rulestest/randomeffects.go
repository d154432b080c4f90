package rulestest

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// OddsUnderEffects checks odds against brute force, between combatants under random
// effects. Dice past what can be counted quickly are entered.
func OddsUnderEffects(t *testing.T, game Game) {
	t.Helper()
	const mostWays = 500
	fights, modified := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		fights++
		table := randomStart(t, game)
		for _, id := range table.State.IDs() {
			table.enchant(t, game, id, 2)
		}
		for _, cmd := range table.randomCommands(t) {
			if _, err := table.Referee.Prepare(table.Position, engine.Request{Command: cmd}); err != nil {
				continue
			}
			free := table.enterAllBut(mostWays/5, &cmd)
			got, err := table.odds(cmd)
			if err == nil && table.bruteForce(cmd, got, mostWays) && slices.ContainsFunc(free, table.isModified) {
				modified++
			}
		}
	})
	if modified == 0 && fights >= fewerFights {
		t.Error("no roll with an effect in it was ever counted")
	}
}

// enterAllBut plays a command once, and enters the dice that it rolled, but for as
// many rolls as fall in so many ways between them. It returns those.
func (tb *Table) enterAllBut(ways int, cmd *engine.Command) (free []engine.RollRecord) {
	trial := tb.Fork(tb.t)
	step := trial.accept(*cmd)
	rolls := step.Rolls
	for step.Outcome == "" {
		step = trial.accept(engine.Command{Type: engine.AnswerCommand, Prompt: step.Prompts()[0].ID})
		rolls = append(rolls, step.Rolls...)
	}
	for _, roll := range rolls {
		left := ways
		for _, die := range roll.Dice {
			left /= die.Sides
		}
		if left > 0 {
			ways, free = left, append(free, roll)
		} else {
			Faces(roll.Combatant, roll.Name, dice.Faces(roll.Dice)...)(cmd)
		}
	}
	return free
}

func (tb *Table) isModified(roll engine.RollRecord) bool {
	return slices.ContainsFunc(tb.Combatant(roll.Combatant).Effects, func(e engine.Effect) bool {
		_, has := e.Modifiers[roll.Name]
		return has
	})
}

// EffectsEndInAnyOrder ends random effects in a random order, with a patch among
// them, and expects the sheet that the patch alone would have left.
func EffectsEndInAnyOrder(t *testing.T, game Game) {
	t.Helper()
	fights, compared := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		fights++
		table := randomStart(t, game)
		id := table.State.Combatants[0].ID
		plain, own := table.Fork(t), Encode(table.Combatant(id).Sheet)
		table.enchant(t, game, id, 4)
		// The rules may answer an effect on the sheet itself, as when a sleeper falls.
		undisturbed := bytes.Equal(Encode(table.Combatant(id).Sheet), own)

		patch := engine.Command{Type: engine.UpdateCombatantCommand, Target: id, Args: Encode(Object{"patch": Encode(Object{"sheet": Encode(game.layer(t))})})}
		if _, err := plain.Send(patch); err != nil {
			return
		}
		effects := rapid.Permutation(table.Combatant(id).Effects).Draw(t, "order")
		patchAt, patched := Between(t, 0, len(effects)), false
		for i := range len(effects) + 1 {
			if i >= patchAt && !patched {
				undisturbed = undisturbed && slices.Equal(table.Combatant(id).Current().Conditions(), table.Combatant(id).Sheet.Conditions())
				_, err := table.Send(patch) // which an effect that needs the old sheet holds up
				patched = err == nil
			}
			if i < len(effects) && table.Combatant(id).Effect(effects[i].ID) != nil {
				table.Do("end_effect " + id + " {effect_id: " + effects[i].ID + "}")
			}
		}
		c := table.Combatant(id)
		table.expect(patched && c.Effects == nil && c.Current() == c.Sheet, "%s is not rid of its effects, or not patched", id)
		if want := Encode(plain.Combatant(id).Sheet); undisturbed {
			compared++
			table.expect(bytes.Equal(Encode(c.Sheet), want), "the sheet is %s, want %s", Encode(c.Sheet), want)
		}
	})
	if compared == 0 && fights >= fewerFights {
		t.Error("no two sheets were compared")
	}
}

func randomStart(t *rapid.T, game Game) *Table {
	table, err := open(t, game.Referee(), game.Draft().Draw(t, "draft"), dice.SeedFrom(""))
	if err != nil {
		t.Fatalf("the generators made an encounter that is refused: %v", err)
	}
	table.uncounted = true
	return table
}

// enchant tries so many effects on a combatant, and answers any prompts that follow.
func (tb *Table) enchant(t *rapid.T, game Game, id string, tries int) {
	for range tries {
		args := engine.ApplyEffectArgs{Effect: game.Effect(tb.State.IDs()...).Draw(t, "effect")}
		_, _ = tb.Send(engine.Command{Type: engine.ApplyEffectCommand, Target: id, Args: Encode(args)}) // some are refused
		for len(tb.Waiting) > 0 {
			tb.accept(engine.Command{Type: engine.AnswerCommand, Prompt: tb.Prompts()[0].ID})
		}
	}
}
