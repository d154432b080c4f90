package encounter_test

import (
	"fmt"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

func TestWhatWasFetchedCanBePostedBack(t *testing.T) {
	owner := st.NewOwner(t)
	for _, setup := range []string{st.Gym, st.Alley} {
		fight := owner.Create(setup)
		original := fight.State()
		original.Shows("combatants.0.[name,initiative,dice,choices,secret,conditions,has_action]", `["ann", 0, "server", "ask", false, [], true]`)
		const kept = "[ruleset,options,settings,combatants]"
		owner.Create(original.Body()).State().Shows(kept, original.Get(kept).Raw)
		patched := fight.Do(`{"type": "update_combatant", "target": "ann", "patch": ` + original.Get("combatants.0").Raw + `}`)
		patched.Shows("encounter.combatants", original.Get("combatants").Raw)
	}
}

func TestCopyFromTakesOptionsAndSettingsOnly(t *testing.T) {
	owner := st.NewOwner(t)
	source := owner.Create(st.WithFields(st.Gym, `"name": "First", "options": {"variant": "alternative"}, "settings": {"order": "initiative", "modifiers": "gm"}`))
	copying := fmt.Sprintf(`{"copy_from": %q}`, source.ID)
	owner.Create(st.WithFields(copying, `"settings": {"order": "free"}`)).State().Shows(
		"options", source.State().Get("options").Raw, "[ruleset,name,combatants,settings.order,settings.modifiers]", `["perils", "", [], "free", "gm"]`)
	owner.TryCreate(st.WithFields(copying, `"ruleset": "vampire"`)).IsInvalidAt("/copy_from")
	owner.OtherOwner().TryCreate(copying).IsInvalidAt("/copy_from")
}

func TestDeletingReachesEveryReplica(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(st.Gym)
	seat := fight.Seat("gm")
	fight.Do(st.AnnGrapples)
	fight.Elsewhere().Delete()
	fight.Try(st.NextRound).IsRefused("not_found")
	fight.TryEvents().IsRefused("not_found")
	seat.TryState().IsRefused("unauthorized")
}
