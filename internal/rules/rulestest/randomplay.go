package rulestest

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/engine/odds"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// A run of less than rapid's default, enoughFights, may well miss a move.
const enoughFights, fewerFights = 100, 25

// One batch may miss a rare move by luck, so play goes on for up to this many.
const mostBatches = 20

// RandomPlay is the suite that every ruleset must pass. On top of what a [Table]
// checks of each command, it checks that:
//
//   - every listed action is accepted, and every accepted move was listed;
//   - so is each adjustment on offer, and a command's changes lead to its state;
//   - odds refuse what play refuses, sum to 1, and include what then happened;
//   - stopping at each prompt gives the same fight as entering everything at once.
//
// Run it longer with -rapid.checks, and on other fights with -rapid.seed.
func RandomPlay(t *testing.T, game Game) {
	t.Helper()
	checkForms(t, game.Referee())
	accepted := map[string]int{}
	fights := playBatch(t, game, 0, accepted)
	for batch := 1; fights >= enoughFights && untried(game, accepted) != nil; batch++ {
		if batch == mostBatches {
			t.Fatalf("in %d fights no %v was ever accepted, so the generators leave it untested", fights, untried(game, accepted))
		}
		fights += playBatch(t, game, batch, accepted)
	}
	t.Logf("accepted in %d fights: %v", fights, accepted)
}

// playBatch plays as many fights as -rapid.checks says, and returns that number.
func playBatch(t *testing.T, game Game, batch int, accepted map[string]int) (fights int) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		fights++
		for range batch {
			rapid.Uint64().Draw(t, "skipped") // or else every batch would draw the same fights
		}
		seed := dice.SeedFrom(fmt.Sprint(rapid.Uint64().Draw(t, "seed")))
		table, err := open(t, game.Referee(), game.Draft().Draw(t, "draft"), seed)
		if err != nil {
			t.Fatalf("the generators made an encounter that is refused: %v", err)
		}
		table.uncounted = true
		play := randomPlay{Table: table, game: game, accepted: accepted}
		t.Repeat(map[string]func(*rapid.T){"command": func(t *rapid.T) {
			play.send(game.Command(table.Position).Draw(t, "command"))
		}})
	})
	return fights
}

func untried(game Game, accepted map[string]int) (kinds []string) {
	for _, move := range game.Ruleset.AllMoves() {
		if kind := move.About().Type; accepted[kind] == 0 {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

type randomPlay struct {
	*Table
	game     Game
	accepted map[string]int
	// beforeCommand is the table as it was before the latest command other than
	// an answer.
	beforeCommand *Table
}

func (p *randomPlay) send(cmd engine.Command) {
	before := p.Fork(p.t)
	chances, oddsErr := p.odds(cmd)
	step, err := p.Send(cmd)
	p.require(fault.CodeOf(err) != engine.RulesChanged, "%s ran differently the second time", line(cmd))
	p.require(fmt.Sprint(oddsErr) == fmt.Sprint(err), "to %s, odds say %v and play says %v", line(cmd), oddsErr, err)
	if err != nil {
		return
	}
	p.accepted[cmd.Type]++
	before.checkChanges(step)
	if cmd.Type != engine.AnswerCommand {
		p.beforeCommand = before
	}
	// Declaring a grapple that cannot follow is accepted but not offered, and so is
	// teleporting out of nothing.
	idle := cmd.Type == "declare" || cmd.Type == "teleport" && len(before.Position.State.Holds) == len(step.State.Holds)
	if cmd.Actor != "" && !cmd.Force && !idle {
		p.require(p.wasListed(before, cmd), "%s was accepted but not listed", line(cmd))
	}
	if step.Outcome != "" {
		foreseen := slices.ContainsFunc(chances.Outcomes, func(o odds.OutcomeChance) bool { return o.Outcome == step.Outcome })
		p.require(foreseen, "the odds %v leave out %s", chances.Outcomes, step.Outcome)
		if cmd.Type == engine.AnswerCommand && step.ID() == len(p.beforeCommand.steps)+1 && len(p.steps)-step.ID()+1 == len(step.Steps) {
			p.checkAllAtOnce()
		}
	}
	p.checkListed()
}

func (p *randomPlay) checkListed() {
	listed := slices.Collect(p.Referee.Actions(p.Position, nil, engine.ActionFilter{}))
	if len(listed) == 0 {
		p.require(p.State.Ended, "nothing can be done")
		return
	}
	// A move that is seldom possible gets its turn as soon as it is.
	for _, offered := range listed {
		if kind := offered.Command.Type; p.accepted[kind] == 0 && offered.Command.Actor != "" {
			p.Fork(p.t).accept(offered.Command)
			p.accepted[kind]++
		}
	}
	// Trying them in rotation, a few at each step, leaves time for more positions.
	const atEachStep = 6
	for i := range min(atEachStep, len(listed)) {
		offered := listed[(len(p.steps)*atEachStep+i)%len(listed)]
		doc := Encode(offered.Command)
		err := p.Referee.Schemas.Check("Command", doc)
		if err == nil {
			_, err = p.Referee.Apply(p.Position, engine.Request{Command: decode[engine.Command](doc), Roll: p.Fork(p.t).roll})
		}
		p.require(err == nil && offered.Label != "", "%s is listed as %q, and gets: %v", doc, offered.Label, err)
		p.checkAdjustments(offered.Command)
	}
}

// wasListed looks for a listed command that does just what cmd does. The two
// can differ in their fields, as when one spells out a default.
func (p *randomPlay) wasListed(before *Table, cmd engine.Command) bool {
	cmd.Inputs = engine.Inputs{}
	result := func(cmd engine.Command) []byte {
		last, _ := before.playOut(before.Position, engine.Request{Command: cmd, Roll: before.Fork(p.t).roll})
		return append(Encode(last.Position), last.Outcome...)
	}
	for offered := range p.Referee.Actions(before.Position, nil, engine.ActionFilter{Actor: cmd.Actor, Target: cmd.Target, Type: cmd.Type}) {
		listed := offered.Command
		if listed.From != "" && listed.From != cmd.From {
			continue
		}
		if sameFields(listed, cmd) || slices.Contains(p.game.FreeForm, cmd.Type) || bytes.Equal(result(listed), result(cmd)) {
			return true
		}
	}
	return false
}

func sameFields(a, b engine.Command) bool {
	return cmp.Equal(Brief(string(a.Args)), Brief(string(b.Args)))
}

// checkAllAtOnce sends the command that has just been answered to its end
// again, with every choice and die entered, and expects the same fight.
func (p *randomPlay) checkAllAtOnce() {
	steps := p.steps[len(p.beforeCommand.steps):]
	cmd := decode[engine.Command](Encode(steps[0].Command))
	made := map[engine.Key]int{}
	for i, step := range steps {
		for _, roll := range step.Rolls {
			key := engine.Key{Combatant: roll.Combatant, Name: roll.Name}
			if made[key]++; made[key] > 1 {
				return // only the first can be entered ahead
			}
			if len(roll.Dice) > 0 {
				Faces(roll.Combatant, roll.Name, dice.Faces(roll.Dice)...)(&cmd)
			}
		}
		if i == 0 {
			continue
		}
		answer := step.Command
		prompt, _ := steps[i-1].Position.Prompt(nil, answer.Prompt)
		switch {
		case prompt.Earlier > 0:
			return // only the first can be sent ahead
		case len(answer.Choices)+len(answer.Dice)+len(answer.Modifiers) > 0:
			// These count only if they come in time, so they have no equal up front.
			return
		case answer.Roll != nil:
			enter(prompt.Combatant, prompt.Name, *answer.Roll)(&cmd)
		case answer.Choice != "":
			Choose(prompt.Combatant, prompt.Name, answer.Choice)(&cmd)
		case prompt.Kind == engine.ChoicePrompt:
			Choose(prompt.Combatant, prompt.Name, prompt.Default)(&cmd)
		}
	}
	atOnce := p.beforeCommand.Fork(p.t)
	step := atOnce.accept(cmd)
	diff := cmp.Diff(story(steps...), story(step)) + cmp.Diff(string(Encode(p.Position)), string(Encode(atOnce.Position)))
	p.require(diff == "", "the fight differs (-with prompts +all at once):\n%s", diff)
}

// story is what happened in a command, but for its prompts and who rolled.
func story(steps ...*Step) []string {
	procedure := []string{engine.PromptOpened{}.EventType(), engine.PromptClosed{}.EventType(), engine.Resolved{}.EventType()}
	var lines []string
	for _, step := range steps {
		for _, event := range step.Events {
			if !slices.Contains(procedure, event.Type) {
				lines = append(lines, event.Rule+": "+event.Text)
			}
		}
	}
	last := steps[len(steps)-1]
	return append(lines, string(last.Outcome), string(Encode(last.Ended)))
}
