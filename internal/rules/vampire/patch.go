package vampire

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// fromPool are the fields that a minor character's pool fills in.
var fromPool = []string{"strength", "dexterity", "stamina", "brawl", "athletics", "melee", "firearms"}

// completePatch has a default health worked out again, and refuses a pool that
// would fill in nothing.
func completePatch(old engine.Sheet, patch jsondoc.Object) error {
	if s := old.(*Sheet); patch["health"] == nil && s.Health == s.usualHealth() {
		patch["health"] = json.RawMessage("null")
	}
	isReset := func(name string) bool { return jsondoc.IsNull(patch[name]) }
	if patch["pool"] != nil && !isReset("pool") && !slices.ContainsFunc(fromPool, isReset) {
		return fault.At("/pool", "pool fills in only what a sheet lacks; set the Attributes and Skills themselves, or send null for those that it should fill")
	}
	return nil
}
