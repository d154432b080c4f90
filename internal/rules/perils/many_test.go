package perils_test

import "testing"

func TestTheDefaultSecondHolderTellsNoSecretControl(t *testing.T) {
	table := threeHoldBo(t, 5, 1, 3)
	open := table.Fork(t)
	open.Do("escape Bo Ann", blow("Bo", "deadly", 18))
	open.Answer("Bo", "").Is("shed")
	open.HasHolds("Cy holds Bo with 1")

	table.Do("update_combatant Di {patch: {secret: true}}")
	table.Do("escape Bo Ann", blow("Bo", "deadly", 18))
	table.Answer("Bo", "").Is("shed")
	table.HasHolds("Di holds Bo with 3")
}
