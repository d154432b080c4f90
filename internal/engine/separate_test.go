package engine_test

import (
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/engine"
)

func TestSeparatingTwoLeavesTheOtherHolds(t *testing.T) {
	table := brawl(t)
	hold(table, "ann", "bob")
	hold(table, "cat", "bob")
	var labels []string
	for action := range table.Referee.Actions(table.Position, nil, engine.ActionFilter{Type: "separate"}) {
		labels = append(labels, action.Label)
	}
	equal(t, "labels", strings.Join(labels, ". "), "Pull ann clear. Pull bob clear. Pull bob clear of ann. Pull bob clear of cat. Pull cat clear")

	table.Refuses(engine.NotHeld, "separate ann {from: cat}")
	table.Rejects("/from", "separate ann {from: ann}")
	table.Rejects("/from", "separate ann {from: zed}")
	table.Fork(t).Do("separate ann {from: bob}")
	table.Do("separate bob {from: ann}")
	table.HasHolds("cat holds bob with 3").HoldEnded("ann", "interference")
}
