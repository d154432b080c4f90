package encounter

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

func forbid(format string, args ...any) error { return fault.Refuse(access.Forbidden, format, args...) }

// permit refuses a command that is not the caller's to send. Whether the rules
// allow it is the engine's question.
func (e *Encounter) permit(caller access.Caller, cmd *engine.Command) error {
	if caller.Role == access.Spectator {
		return forbid("A spectator only reads; ask the game master for a player's seat.")
	}
	if e.State.Settings.ManualDice == engine.Nobody && e.entersDice(caller, cmd) {
		return forbid("The server rolls everything in this encounter; leave the dice out, or change settings.manual_dice.")
	}
	if caller.Role == access.GameMaster {
		return nil
	}
	if err := e.permitMove(caller, cmd); err != nil {
		return err
	}
	return e.permitInputs(caller, cmd)
}

// entersDice leaves out an answer to a game master's prompt, which is for dice
// that the server cannot roll.
func (e *Encounter) entersDice(caller access.Caller, cmd *engine.Command) bool {
	prompt, _ := e.Prompt(Viewer{caller}.controls(), cmd.Prompt)
	return len(cmd.Dice.Keys()) > 0 || cmd.Roll != nil && (prompt == nil || !prompt.GameMaster)
}

func (e *Encounter) permitMove(player access.Caller, cmd *engine.Command) error {
	if cmd.Force {
		return player.NeedGameMaster("send force")
	}
	if cmd.Type == engine.AnswerCommand {
		return e.permitAnswer(player, cmd)
	}
	if cmd.Type == engine.UpdateCombatantCommand {
		return e.permitPatch(player, cmd)
	}
	if cmd.Type == engine.ApplyEffectCommand || cmd.Type == engine.EndEffectCommand {
		return e.permitEffect(player, cmd)
	}
	move := e.referee.Move(cmd.Type)
	switch {
	case cmd.Type == engine.UndoCommand, move != nil && !move.About().Roles.Has(engine.Actor):
		return player.NeedGameMaster("send " + cmd.Type)
	case move == nil:
		return nil // the engine says which commands there are
	}
	return player.NeedControl(cmd.Actor, "act")
}

func (e *Encounter) permitPatch(player access.Caller, cmd *engine.Command) error {
	if err := player.NeedControl(cmd.Target, "send a patch"); err != nil {
		return err
	}
	own, keeps := e.referee.OpenToPlayers(e.State.Settings, jsondoc.AsObject(cmd.Args)["patch"])
	if !keeps {
		return forbid("A player may patch only %s here; ask the game master for the rest.", strings.Join(own, ", "))
	}
	return nil
}

func (e *Encounter) permitAnswer(player access.Caller, cmd *engine.Command) error {
	prompt, _ := e.Prompt(Viewer{player}.controls(), cmd.Prompt)
	switch {
	case prompt == nil:
		return nil // the engine says that it is not open
	case prompt.GameMaster:
		return player.NeedGameMaster("answer this prompt")
	case cmd.Roll != nil:
		return e.permitDice(player, prompt.Combatant)
	}
	return player.NeedControl(prompt.Combatant, "answer")
}

func (e *Encounter) permitInputs(player access.Caller, cmd *engine.Command) error {
	for _, key := range cmd.Choices.Keys() {
		if e.referee.Choice(key.Name).GameMaster {
			return player.NeedGameMaster("choose " + key.Name)
		}
		if e.referee.Choice(key.Name).Modifier && e.State.Settings.Modifiers != engine.Anyone {
			return player.NeedGameMaster("choose " + key.Name + " in this encounter")
		}
		if err := player.NeedControl(key.Combatant, "choose"); err != nil {
			return err
		}
	}
	for _, key := range cmd.Dice.Keys() {
		if err := e.permitDice(player, key.Combatant); err != nil {
			return err
		}
	}
	for _, key := range cmd.Modifiers.Keys() {
		if e.State.Settings.Modifiers != engine.Anyone {
			return player.NeedGameMaster("send modifiers in this encounter")
		}
		if err := player.NeedControl(key.Combatant, "send modifiers"); err != nil {
			return err
		}
	}
	_, waiting := e.Prompt(Viewer{player}.controls(), cmd.Prompt)
	for _, entry := range e.entriesOf(cmd) {
		if waiting != nil && slices.Contains(e.Waits[waiting.ID()].Ruled, entry) {
			return forbid("The game master has already set %s; leave it out.", entry)
		}
	}
	return nil
}

func (e *Encounter) permitDice(player access.Caller, id string) error {
	if err := player.NeedControl(id, "enter dice"); err != nil {
		return err
	}
	c := e.State.Combatant(id)
	if c != nil && c.Dice != engine.ManualDice && e.State.Settings.ManualDice != engine.Anyone {
		return forbid("The server rolls for %s; leave the dice out, or ask the game master to set its dice to manual.", c)
	}
	return nil
}

// entriesOf returns a pointer to each of the command's dice and modifiers.
func (e *Encounter) entriesOf(cmd *engine.Command) []string {
	var pointers []string
	for _, key := range cmd.Dice.Keys() {
		pointers = append(pointers, fault.Pointer("dice", key.Combatant, key.Name))
	}
	for _, key := range cmd.Modifiers.Keys() {
		pointers = append(pointers, fault.Pointer("modifiers", key.Combatant, key.Name))
	}
	for _, key := range cmd.Choices.Keys() {
		if e.referee.Choice(key.Name).Modifier {
			pointers = append(pointers, fault.Pointer("choices", key.Combatant, key.Name))
		}
	}
	return pointers
}
