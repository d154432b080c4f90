package campaign_test

import (
	"strings"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

func TestANewCharacterInheritsNothingFromADeletedOneWithItsID(t *testing.T) {
	c := club(st.NewOwner(t))
	before, past := c.Seat("player", "ann"), c.Start(`{"character": "ann", "secret": true}`)
	past.Do(st.AnnRolls)
	past.Do(st.EndFight)
	before.Join(past.ID).State().Shows("combatants.#.sheet.ocv", "[9]")
	c.TryDeleteCharacter("ann").OK()
	c.Put("ann", aWrestler)

	after, fight := c.Seat("player", "bo", "ann"), c.Start(annJoins)
	before.Join(fight.ID).Try(st.AnnRolls).IsRefused("forbidden")
	after.Join(fight.ID).Do(st.AnnRolls)
	after.Join(past.ID).State().Shows("[combatants.#.sheet,dice.seed]", "[[], null]")
	st.Same(t, "the old rolls are read", strings.Contains(after.Join(past.ID).Rolls().Body(), "3d1000"), false)
}

func TestOtherSeatsReadOnlyCharactersThatAreNotConcealed(t *testing.T) {
	c := club(st.NewOwner(t))
	c.Put("own", st.WithFields(aWrestler, `"secret": true`))
	c.Put("secret", st.WithFields(aWrestler, `"secret": true`))
	c.Put("hidden", st.WithFields(aWrestler, `"hidden": true`))
	player, spectator := c.Seat("player", "own"), c.Seat("spectator", "own")
	reads := func(ids ...string) {
		t.Helper()
		st.Same(t, "the spectator's list", st.Column(spectator.Characters().Items(), "id"), ids)
		st.Same(t, "the player's list", st.Column(player.Characters().Items(), "id"), append(ids, "own"))
		for _, id := range []string{"ann", "secret", "hidden"} {
			st.Same(t, id+" can be fetched", player.TryCharacter(id).Err == nil, ids[0] == id)
		}
	}
	reads("ann", "bo")
	fight := c.Start(`{"character": "ann", "hidden": true}`, `{"character": "secret", "secret": false}`)
	reads("bo")
	fight.Do(st.Patching("ann", `{"hidden": false, "secret": false}`))
	player.Character("ann").Shows("id", `"ann"`)
	fight.Do(st.Patching("ann", `{"secret": true}`))
	reads("bo")
	fight.Do(annLeaves)
	reads("bo")
	fight.Delete()
	reads("ann", "bo")
}

func TestACampaignsGameMasterReachesNothingOutsideIt(t *testing.T) {
	owner := st.NewOwner(t)
	c := club(owner)
	gm := c.Seat("gm")
	own := gm.Start(annJoins)
	own.Do(st.Adding(boJoins))
	gm.Create(st.WithFields(c.Encounter(), `"copy_from": "`+own.ID+`"`))
	owner.Join(own.ID).State().Shows("campaign_id", `"`+c.ID+`"`)

	gm.TryCreate(st.Gym).IsRefused("forbidden", "campaign_id")
	for _, outside := range []st.Fight{owner.Create(st.Gym), club(owner).Start()} {
		gm.TryCreate(st.WithFields(c.Encounter(), `"copy_from": "`+outside.ID+`"`)).IsInvalidAt("/copy_from")
	}
}
