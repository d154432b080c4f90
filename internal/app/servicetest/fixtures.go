package servicetest

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// Sheets, encounters and commands that many tests use.
const (
	Wrestler = `{"ocv": 9, "dcv": 6, "hit_points": 500}`
	Kindred  = `{"strength": 3, "dexterity": 2, "stamina": 3, "brawl": 3, "athletics": 1}`

	// In the gym the server rolls for ann and bo, and cy rolls real dice.
	Gym = `{"ruleset": "perils", "options": {"figures": "approximate"},
		"combatants": [{"id": "ann", "sheet": ` + Wrestler + `}, {"id": "bo", "sheet": ` + Wrestler + `},
		{"id": "cy", "dice": "manual", "sheet": ` + Wrestler + `}]}`
	Alley = `{"ruleset": "vampire", "combatants": [{"id": "ann", "sheet": ` + Kindred + `}, {"id": "bo", "sheet": ` + Kindred + `}]}`

	NextRound   = `{"type": "next_round"}`
	UndoLast    = `{"type": "undo"}`
	EndFight    = `{"type": "end"}`
	AnnRolls    = `{"type": "roll", "actor": "ann", "expression": "3d1000"}`
	AnnGrapples = `{"type": "grapple", "actor": "ann", "target": "bo"}`
	CyGrapples  = `{"type": "grapple", "actor": "cy", "target": "bo"}`
	AnnHoldsBo  = `{"type": "set_hold", "holder": "ann", "held": "bo"}`
	AnnSeizesBo = `{"type": "grapple", "actor": "ann", "target": "bo", "dice": {"ann": {"attack": {"result": "hit"}, "damage": {"faces": [5]}}}}`
)

// Crowd is a Powers & Perils encounter of many combatants with these fields.
func Crowd(size int, fields string) string {
	combatants := make([]string, size)
	for i := range combatants {
		combatants[i] = fmt.Sprintf(`{"id": "c%d", "sheet": %s, %s}`, i, Wrestler, fields)
	}
	return `{"ruleset": "perils", "options": {"figures": "approximate"}, "combatants": [` + strings.Join(combatants, ",") + `]}`
}

// Noise is metadata of nearly 1 KiB that hardly compresses.
func Noise() string {
	var text strings.Builder
	for range 38 {
		text.WriteString(rand.Text())
	}
	return `"metadata": {"note": "` + text.String() + `"}`
}

// AnswerTo is the answer that takes a prompt's default.
func AnswerTo(prompt gjson.Result) string {
	return fmt.Sprintf(`{"type": "answer", "prompt": %s}`, prompt.Get("id").Raw)
}

// Adding is the command that adds a newcomer.
func Adding(newcomer string) string {
	return `{"type": "add_combatant", "combatant": ` + newcomer + `}`
}

// Hurting is the command that deals real damage.
func Hurting(id string, amount int) string {
	return fmt.Sprintf(`{"type": "hurt", "target": %q, "amount": %d, "kind": "real"}`, id, amount)
}

// Patching is the command that changes a combatant.
func Patching(id, patch string) string {
	return fmt.Sprintf(`{"type": "update_combatant", "target": %q, "patch": %s}`, id, patch)
}

// NoisyCrowd is the largest of encounters: no two of its combatants are alike.
func NoisyCrowd() string {
	fight := Crowd(100, "NOISE")
	for range 100 {
		fight = strings.Replace(fight, "NOISE", Noise(), 1)
	}
	return fight
}
