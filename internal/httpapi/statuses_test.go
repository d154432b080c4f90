package httpapi

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// What provokes each refusal is tested with the service that gives it.
func TestEachRefusalOfTheServicesHasItsStatus(t *testing.T) {
	for code, want := range map[fault.Code]int{
		"character_busy":      409,
		"encounter_ended":     409,
		"encounter_full":      409,
		"forbidden":           403,
		"no_such_prompt":      409,
		"not_found":           404,
		"nothing_to_undo":     409,
		"prompt_pending":      409,
		"rules_changed":       409,
		"too_many_characters": 409,
		"unauthorized":        401,
	} {
		if got := problemFor(fault.Refuse(code, "No.")); got.Status != want || got.Code != string(code) {
			t.Errorf("%s is sent as %d %s, want %d", code, got.Status, got.Code, want)
		}
	}
}
