package httpapi_test

import (
	"math/rand/v2"
	"testing"
)

func TestEveryActionListedForAPlayerIsAccepted(t *testing.T) {
	inRandomFights(t, func(t *testing.T, fight *randomFight) {
		player, tried := fight.Seat("player", "ada", "bo"), 0
		random := rand.New(rand.NewPCG(uint64(fight.draws), 0))
		for range 8 {
			// Undo takes an answer's command with it, so only one answer can be tried.
			listed := column(player.All("actions"), "command")
			for _, command := range listed {
				if len(fight.Waiting) == 0 {
					fight.sendText(player, command)
					fight.undo()
					tried++
				}
			}
			if len(listed) > 0 {
				fight.sendText(player, listed[random.IntN(len(listed))])
			}
			fight.send(fight.Fight, fight.draw())
		}
		if tried == 0 {
			t.Error("no action was listed, so none was tried")
		}
	})
}
