package encounter_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
)

// documentedFace follows docs/fair-dice.md, and shares nothing with the roller.
func documentedFace(seed []byte, counter int64, index int, sides int64) int64 {
	for attempt := 0; ; attempt++ {
		mac := hmac.New(sha256.New, seed)
		_, _ = fmt.Fprintf(mac, "%d:%d:%d", counter, index, attempt)
		if draw := int64(binary.BigEndian.Uint32(mac.Sum(nil))); draw < (1<<32)/sides*sides {
			return draw%sides + 1
		}
	}
}

func TestAnyoneCanRedoAnEncountersRolls(t *testing.T) {
	owner := st.NewOwner(t)
	for _, setup := range []string{st.Gym, st.Alley} {
		fight := owner.Create(setup)
		spectator := fight.Seat("spectator")
		commitment := spectator.State().Get("dice.commitment").String()
		for range 5 {
			fight.Do(st.AnnRolls)
			if prompt := fight.Do(st.AnnGrapples).FirstPrompt(); prompt.Exists() {
				fight.Do(st.AnswerTo(prompt))
			}
			fight.Do(st.UndoLast).Shows("encounter.dice.seed", "null")
		}
		fight.Do(st.EndFight)

		seed, err := hex.DecodeString(spectator.State().Get("dice.seed").String())
		st.NoError(t, err)
		st.Same(t, "the seed's size and hash", fmt.Sprintf("%d %x", len(seed), sha256.Sum256(seed)), "32 "+commitment)
		rolls := spectator.Rolls().Items()
		if len(rolls) < 10 {
			t.Fatalf("only %d rolls were made", len(rolls))
		}
		for i, roll := range rolls {
			st.Same(t, "the commitment and counter", roll.Get("[commitment,counter]").Raw, fmt.Sprintf("[%q,%d]", commitment, i))
			for index, die := range roll.Get("dice").Array() {
				st.Same(t, roll.Raw, die.Get("face").Int(), documentedFace(seed, roll.Get("counter").Int(), index, die.Get("sides").Int()))
			}
		}
	}
}

func TestOnlyAChosenSeedRepeats(t *testing.T) {
	owner := st.NewOwner(t)
	const chosen = `warnings.#(code=="chosen_seed")#.code`
	seeded := owner.Create(st.WithFields(st.Gym, `"seed": "example"`))
	seeded.State().Shows(chosen, `["chosen_seed"]`, "dice.commitment", `"f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737"`)
	seeded.Do(st.AnnRolls)
	seeded.Do(`{"type": "roll", "actor": "ann", "expression": "5d10"}`).Shows("rolls.0.dice.#.face", "[6, 10, 10, 10, 9]")

	first, second := owner.Create(st.Gym).State(), owner.Create(st.Gym).State()
	first.Shows(chosen, "[]")
	st.Same(t, "two fresh seeds are equal", first.Get("dice").Raw == second.Get("dice").Raw, false)
}
