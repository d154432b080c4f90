package httpapi_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"testing"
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
	server := newOwner(t)
	for _, setup := range []string{gym, alley} {
		fight := server.Create(setup)
		spectator := fight.Seat("spectator")
		commitment := spectator.State().Get("dice.commitment").String()
		for range 5 {
			fight.Do(annRolls)
			if prompt := firstPrompt(fight.Do(annGrapples)); prompt.Exists() {
				fight.Do(answerTo(prompt))
			}
			shows(t, fight.Do(undoLast), "encounter.dice.seed", "null")
		}
		fight.Do(endFight)

		seed, err := hex.DecodeString(spectator.State().Get("dice.seed").String())
		noError(t, err)
		same(t, "the seed's size and hash", fmt.Sprintf("%d %x", len(seed), sha256.Sum256(seed)), "32 "+commitment)
		rolls := spectator.All("rolls")
		if len(rolls) < 10 {
			t.Fatalf("only %d rolls were made", len(rolls))
		}
		for i, roll := range rolls {
			same(t, "the commitment and counter", roll.Get("[commitment,counter]").Raw, fmt.Sprintf("[%q,%d]", commitment, i))
			for index, die := range roll.Get("dice").Array() {
				same(t, roll.Raw, die.Get("face").Int(), documentedFace(seed, roll.Get("counter").Int(), index, die.Get("sides").Int()))
			}
		}
	}
}

func TestOnlyAChosenSeedRepeats(t *testing.T) {
	server := newOwner(t)
	const chosen = `warnings.#(code=="chosen_seed")#.code`
	seeded := server.Create(withFields(gym, `"seed": "example"`))
	shows(t, seeded.State(), chosen, `["chosen_seed"]`, "dice.commitment", `"f0a7447cc7c8ab136c4c253e224377ac108af790d55cd9a9dd372bf2a7a3e737"`)
	seeded.Do(annRolls)
	shows(t, seeded.Do(`{"type": "roll", "actor": "ann", "expression": "5d10"}`), "rolls.0.dice.#.face", "[6, 10, 10, 10, 9]")

	first, second := server.Create(gym).State(), server.Create(gym).State()
	shows(t, first, chosen, "[]")
	same(t, "two fresh seeds are equal", first.Get("dice").Raw == second.Get("dice").Raw, false)
}
