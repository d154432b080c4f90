package rulestest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"pgregory.net/rapid"

	"github.com/clinch-rpg/clinch/internal/engine"
)

// Game is what random play needs to know of a ruleset.
type Game struct {
	Ruleset *engine.Ruleset
	// Schemas stands in for the contract, for a game that is not in it.
	Schemas engine.Schemas
	// Sheet and Options generate documents that the ruleset accepts.
	Sheet, Options Documents
	// Fields generates a move's own fields, by its type.
	Fields map[string]Documents
	// FreeForm lists the moves whose offers are only samples of their fields.
	FreeForm []string
	// Endings, for a game with turns, draws an effect's until, save and escape.
	Endings func(t *rapid.T, effect Object)
	// Entry draws a way to enter the named roll. It need not always fit.
	Entry func(t *rapid.T, roll string) engine.Entry
}

// Referee returns the game's referee.
func (g Game) Referee() engine.Referee {
	return engine.Referee{Ruleset: g.Ruleset, Schemas: cmp.Or[engine.Schemas](g.Schemas, theContract())}
}

var castList = []string{"ada", "bo", "cy", "dee", "eli"}

// Draft generates encounters of two to four combatants, some of them secret.
func (g Game) Draft() *rapid.Generator[engine.Draft] {
	return rapid.Custom(func(t *rapid.T) engine.Draft {
		draft := engine.Draft{Options: g.Options.Draw(t, "options"), Settings: g.settings(t)}
		for _, id := range castList[:Between(t, 2, 4)] {
			draft.Combatants = append(draft.Combatants, Encode(g.combatant(t, id)))
		}
		return draft
	})
}

func (g Game) settings(t *rapid.T) json.RawMessage {
	o := Object{}
	o.Sometimes(t, 4, "order", engine.InitiativeOrder)
	if check := g.Ruleset.CheckSettings; check == nil || check(engine.Settings{Declarations: true}) == nil {
		o.Sometimes(t, 6, "declarations", true)
	}
	o.Sometimes(t, 3, "manual_dice", engine.Anyone)
	return Encode(o)
}

func (g Game) combatant(t *rapid.T, id string) Object {
	o := Object{"id": Encode(id), "sheet": g.Sheet.Draw(t, "sheet")}
	o.Sometimes(t, 2, "initiative", Between(t, 0, 3))
	o.Sometimes(t, 3, "dice", engine.ManualDice)
	o.Sometimes(t, 3, "choices", engine.AutoChoices)
	o.Sometimes(t, 4, "secret", true)
	o.Sometimes(t, 4, "team", Pick(t, "red", "blue"))
	return o
}

// Command generates commands for a position: listed moves, moves that may well
// be refused, answers and the game master's corrections, some of them forced or
// with dice, choices and modifiers. It never generates undo, and seldom end.
func (g Game) Command(at engine.Position) *rapid.Generator[engine.Command] {
	return rapid.Custom(func(t *rapid.T) engine.Command {
		d := dealer{g, t, at}
		switch n := Between(t, 1, 100); {
		case len(at.State.Combatants) < 2:
			return d.gameMasterMove("add_combatant")
		case len(at.Waiting) > 0 && Between(t, 1, 10) <= 8:
			return d.answer()
		case n <= 62:
			return d.dress(d.listedMove())
		case n <= 66:
			return engine.Command{Type: "next_round"}
		case n <= 74:
			return d.gameMasterMove("set_hold")
		case n <= 82:
			return d.gameMasterMove(Pick(t, "hurt", "hurt", "heal", "separate", "add_combatant", "remove_combatant", "update_combatant", "update_combatant", "update_encounter"))
		case n <= 90:
			return d.effectMove()
		case n == 100 && OneIn(t, 3):
			return engine.Command{Type: engine.EndCommand}
		}
		return d.dress(d.anyMove())
	})
}

// dealer draws one command.
type dealer struct {
	Game
	t  *rapid.T
	at engine.Position
}

func (d dealer) anyone() string { return Pick(d.t, d.at.State.Combatants...).ID }

// listedMove picks a type and then a form, so that a move with many targets
// does not crowd out those of a hold.
func (d dealer) listedMove() engine.Command {
	byType := map[string][]engine.Command{}
	types := slices.Repeat([]string{"next_round"}, 4)
	byType["next_round"] = []engine.Command{{Type: "next_round"}}
	for action := range d.Referee().Actions(d.at, nil, engine.ActionFilter{}) {
		if cmd := action.Command; cmd.Actor != "" || cmd.Target != "" && action.Kind == engine.TableKind {
			if byType[cmd.Type] == nil {
				types = append(types, slices.Repeat([]string{cmd.Type}, interest(d.Ruleset.Move(cmd.Type).About()))...)
			}
			byType[cmd.Type] = append(byType[cmd.Type], cmd)
		}
	}
	return Pick(d.t, byType[Pick(d.t, types...)]...)
}

// interest favours the moves that can end in many ways.
func interest(about engine.About) int { return len(about.Outcomes) * len(about.Outcomes) }

// anyMove knows nothing of what is listed, or of what would be accepted.
func (d dealer) anyMove() engine.Command {
	moves := slices.DeleteFunc(d.Ruleset.AllMoves(), func(v engine.AnyMove) bool { return !v.About().Roles.Has(engine.Actor) })
	playing := slices.DeleteFunc(slices.Clone(moves), func(m engine.AnyMove) bool { return m.About().Kind != engine.PlayKind })
	about := Pick(d.t, slices.Concat(moves, playing)...).About()
	cmd := engine.Command{Type: about.Type, Actor: d.anyone(), Force: OneIn(d.t, 3)}
	if about.Roles.Has(engine.Target) || about.Roles.Has(engine.OptionalTarget) && OneIn(d.t, 2) {
		cmd.Target = d.anyone()
	}
	if about.Roles.Has(engine.FromHolder) && OneIn(d.t, 2) {
		cmd.From = d.anyone()
	}
	if fields := d.Fields[about.Type]; fields != nil {
		cmd.Args = fields.Draw(d.t, "fields")
	} else if about.Type == "roll" {
		cmd.Args = Encode(Object{"expression": Encode(Pick(d.t, "d20", "2d6+1", "3d4-9", "six"))})
	}
	return cmd
}

// dress adds inputs, each of which may or may not come to be needed, or fit.
func (d dealer) dress(cmd engine.Command) engine.Command {
	if cmd.Actor == "" && cmd.Prompt == "" {
		return cmd
	}
	takes := d.Referee().Takes(d.at, cmd)
	for _, c := range d.at.State.Combatants {
		if OneIn(d.t, 2) {
			continue
		}
		for _, name := range d.Ruleset.RollNames {
			if !takes.Admits(takes.Rolls[name], c.ID) {
				continue
			}
			key := engine.Key{Combatant: c.ID, Name: name}
			if OneIn(d.t, 2) {
				cmd.Dice.Set(key, d.Entry(d.t, name))
			}
			if OneIn(d.t, 8) && !slices.Contains(d.Ruleset.Unmodified, name) {
				cmd.Modifiers.Set(key, Between(d.t, -3, 3))
			}
		}
		for _, choice := range d.Ruleset.Choices {
			option := d.anyone()
			if len(choice.Options) > 0 {
				option = Pick(d.t, choice.Options...)
			}
			if OneIn(d.t, 4) && takes.Admits(takes.Choices[choice.Name], c.ID) {
				cmd.Choices.Set(engine.Key{Combatant: c.ID, Name: choice.Name}, option)
			}
		}
	}
	return cmd
}

func (d dealer) answer() engine.Command {
	prompt := Pick(d.t, d.at.Prompts()...)
	cmd := engine.Command{Type: engine.AnswerCommand, Prompt: prompt.ID}
	switch {
	case OneIn(d.t, 5):
	case prompt.Kind == engine.ChoicePrompt:
		cmd.Choice = Pick(d.t, prompt.Options...).ID
	case OneIn(d.t, 3):
		cmd.Roll = new(d.Entry(d.t, prompt.Name))
	default:
		cmd.Roll = &engine.Entry{}
		for _, group := range prompt.Dice {
			cmd.Roll.Faces = append(cmd.Roll.Faces, DrawFaces(d.t, group.Count, group.Sides)...)
		}
	}
	if OneIn(d.t, 6) {
		return d.dress(cmd)
	}
	return cmd
}

func (d dealer) gameMasterMove(commandType string) engine.Command {
	t, cmd, fields := d.t, engine.Command{Type: commandType}, Object{}
	if d.Ruleset.Move(commandType).About().Roles.Has(engine.Target) {
		cmd.Target = d.anyone()
	}
	switch commandType {
	case "set_hold":
		fields["holder"], fields["held"] = Encode(d.anyone()), Encode(d.anyone())
		if own := d.Fields[commandType]; own != nil {
			maps.Copy(fields, decode[Object](own.Draw(t, "fields")))
		}
	case "hurt", "heal":
		fields["amount"], fields["kind"] = Encode(Pick(t, 0, 1, 2, 5, 12, 40)), Encode(Pick(t, d.Ruleset.DamageKinds...))
	case "add_combatant":
		fields["combatant"] = Encode(d.combatant(t, Pick(t, castList...)))
	case "update_combatant":
		patch := d.combatant(t, cmd.Target)
		patch.Sometimes(t, 4, "secret", false)
		patch.Sometimes(t, 3, "metadata", json.RawMessage(`{"token":"<a&b>"}`))
		fields["patch"] = Encode(patch)
	case "update_encounter":
		fields["patch"] = Encode(Object{"options": d.Options.Draw(t, "options"), "settings": d.settings(t)})
	}
	if len(fields) > 0 {
		cmd.Args = Encode(fields)
	}
	return cmd
}
