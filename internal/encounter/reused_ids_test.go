package encounter_test

import (
	"fmt"
	"strings"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	secretM  = `{"id": "m", "secret": true, "sheet": ` + st.Wrestler + `}`
	mLeaves  = `{"type": "remove_combatant", "target": "m"}`
	mHoldsBo = `{"type": "set_hold", "holder": "m", "held": "bo", "control": %d}`
)

// mActs has m make a roll and take a hold, each of which shows this number to its own seat alone.
func mActs(fight st.Fight, number int) {
	fight.Do(fmt.Sprintf(`{"type": "roll", "actor": "m", "expression": "1d1000", "dice": {"m": {"free": {"total": %d}}}}`, number))
	fight.Do(fmt.Sprintf(mHoldsBo, number))
}

// readsOnly checks which of m's numbers a seat finds in each part of the history.
func readsOnly(t *testing.T, seat st.Fight, own, others int) {
	t.Helper()
	for path, list := range map[string]st.Reply{"text": seat.Events(), "total": seat.Rolls(), "control": seat.Grapples()} {
		text := strings.Join(st.Column(list.Items(), path), " ")
		st.Same(t, "some "+path+" shows its own number and not the other's", [2]bool{strings.Contains(text, fmt.Sprint(own)), strings.Contains(text, fmt.Sprint(others))}, [2]bool{true, false})
	}
}

func TestANewcomerSharesNothingWithWhoeverHadItsID(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(st.Gym)
	fight.Do(st.Adding(secretM))
	first := fight.Seat("player", "ann", "m")
	mActs(fight, 111)
	fight.Do(mLeaves)
	fight.Do(st.Adding(secretM))
	second := fight.Seat("player", "m")
	mActs(fight, 222)

	first.State().Shows(`combatants.#(id=="m").sheet`, "")
	first.Try(`{"type": "pass", "actor": "m"}`).IsRefused("forbidden")
	readsOnly(t, second, 222, 111)
	readsOnly(t, owner.Import(fight.Export()).Seat("player", "m"), 222, 111)

	for range 4 {
		fight.Do(st.UndoLast)
	}
	fight.Seats().Shows("items.#.combatants", `[["ann", "m"], []]`)
	readsOnly(t, first, 111, 222)
	fight.Do(st.EndFight)
	first.State().Shows("dice.seed", "null")
}

func TestNumberedNewcomersInheritNoSeatEither(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	wolves := st.Adding(`{"id": "wolf", "count": 2, "sheet": ` + st.Wrestler + `}`)
	fight.Do(wolves)
	fight.Seat("player", "wolf-1", "wolf-2", "ann")
	fight.Do(st.UndoLast)
	fight.Do(wolves)
	fight.Seats().Shows("items.#.combatants", `[["ann"]]`)
}

func TestAReturningCharacterKeepsItsGuestsSeatAndItsSecrets(t *testing.T) {
	c := st.NewOwner(t).Campaign(`{"ruleset": "perils", "options": {"figures": "approximate"}}`)
	c.Put("bo", `{"sheet": `+st.Wrestler+`}`)
	c.Put("m", secretM)
	fight := c.Start(`{"character": "bo"}`, `{"character": "m"}`)
	guest := fight.Seat("player", "m")
	mActs(fight, 111)
	fight.Do(mLeaves)
	guest.ActionsBy(engine.ActionFilter{Type: "pass"}).Shows("items", "[]")
	fight.Do(st.Adding(`{"character": "m"}`))
	guest.Do(`{"type": "pass", "actor": "m"}`)
	readsOnly(t, guest, 111, 222)
}

func TestSecretCombatantsCannotComeAndGoWithoutEnd(t *testing.T) {
	owner := st.NewOwner(t)
	fight := owner.Create(`{"ruleset": "perils"}`)
	hundred := func(wave int) string {
		return st.Adding(fmt.Sprintf(`{"id": "wave%d", "count": 100, "secret": true, "sheet": %s}`, wave, st.Wrestler))
	}
	const waves = encounter.MaxSecretStays / 100
	for wave := range waves {
		fight.Do(hundred(wave))
		fight.Do(st.UndoLast)
	}
	fight.Try(hundred(waves)).IsRefused(encounter.Full, "copy_from")
	fight.Try(hundred(0)).IsRefused(encounter.Full, "copy_from")
	fight.Do(st.Adding(`{"id": "open", "sheet": ` + st.Wrestler + `}`))
	owner.Import(fight.Export()).Do(st.EndFight)
}

func TestOnlyAPlayersSeatGetsItsCombatantBack(t *testing.T) {
	fight := st.NewOwner(t).Create(st.Gym)
	fight.Do(st.Adding(secretM))
	fight.Seat("player", "m")
	fight.Seat("player", "m")
	fight.Do(mLeaves)
	fight.SQL(`UPDATE seats SET role = 'spectator' WHERE id = '` + fight.Seats().Get("items.0.id").Str + `'`)
	fight.Do(st.UndoLast)
	fight.Seats().Shows("items.#.combatants", `[[], ["m"]]`)
}
