package encounter

import (
	"cmp"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// permitEffect lets a player put presets on its own combatants, and end or replace
// only what a player put there.
func (e *Encounter) permitEffect(player access.Caller, cmd *engine.Command) error {
	if err := player.NeedControl(cmd.Target, "apply or end effects"); err != nil {
		return err
	}
	args := jsondoc.AsObject(cmd.Args)
	id := args.Text("effect_id")
	if cmd.Type == engine.ApplyEffectCommand {
		effect := jsondoc.AsObject(args["effect"])
		if e.State.Settings.Modifiers != engine.Anyone {
			return player.NeedGameMaster("apply effects in this encounter")
		}
		if effect.Text("preset") == "" || len(jsondoc.AsObject(effect["modifiers"]))+len(jsondoc.AsObject(effect["sheet"])) > 0 {
			return forbid("A player may apply only the ruleset's presets, without modifiers or sheet; ask the game master for the rest.")
		}
		id = cmp.Or(effect.Text("id"), effect.Text("preset"))
	}
	if c := e.State.Combatant(cmd.Target); c != nil && c.Effect(id) != nil && !c.Effect(id).ByPlayer {
		return player.NeedGameMaster("end or replace an effect that a player did not apply")
	}
	return nil
}
