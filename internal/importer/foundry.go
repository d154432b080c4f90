package importer

// FoundryGame is where an export of Foundry VTT's names its game.
func FoundryGame(root *Node) *Node {
	return root.At("_stats", "systemId").Or(root.At("flags", "exportSource", "system"))
}

// FoundryFigures finds the figures of an actor or an item, which were "data" before Foundry 10.
func FoundryFigures(n *Node) *Node { return n.At("system").Or(n.At("data")) }
