// Package foundry reads an actor of Foundry VTT's dnd5e system. An export has
// no totals, so they are worked out as Foundry does: the saved figures, changed
// by the effects that are switched on, and then put into its formulas.
package foundry

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// Actor is a player character or a monster.
type Actor struct {
	document
	r       *importer.Report
	items   []item
	classes map[string]item   // and subclasses, by identifier
	names   map[string]string // of items, by id
	level   int
	// numbers has each figure that was asked for. One that depends on itself finds 0 there.
	numbers map[string]float64
	unread  []string // formulas
}

// item is anything that an actor has: a class, a feat, a weapon.
type item struct {
	document
	name, kind string
}

// Open returns nil if the document is not an actor of this system.
func Open(root *importer.Node, r *importer.Report) *Actor {
	game := importer.FoundryGame(root)
	if game.Word() != "dnd5e" && (!game.Blank() || !importer.FoundryFigures(root).At("abilities", "str", "proficient").Exists()) {
		return nil
	}
	a := &Actor{document: newDocument(root), r: r, classes: map[string]item{}, names: map[string]string{}, numbers: map[string]float64{}}
	if kind := root.At("type"); kind.Word() != "character" && !a.IsMonster() {
		r.Refusef(kind.Pointer(), "the type %s cannot be imported; export an actor that is a player character or an NPC", importer.Quote(kind.Text))
	}
	for _, n := range root.At("items").Children {
		it := openItem(n)
		a.items, a.names[n.At("_id").Text] = append(a.items, it), it.name
		if it.kind == "class" {
			a.level += r.Whole(it.at("levels"))
		}
		if it.kind == "class" || it.kind == "subclass" {
			a.classes[identifier(it.at("identifier").Text, it.name)] = it
		}
	}
	a.applyEffects()
	return a
}

// IsMonster reports whether the actor is not a player's.
func (a *Actor) IsMonster() bool { return a.node.At("type").Word() == "npc" }

func identifier(given, name string) string {
	return cmp.Or(given, importer.Slug(name))
}

func (a *Actor) itemsOf(kind string) []item {
	return slices.DeleteFunc(slices.Clone(a.items), func(it item) bool { return it.kind != kind })
}

// Character returns the sheet of a player character.
func (a *Actor) Character(bounds importer.Bounds) *rules.Sheet {
	c := &player.Character{Sheet: a.sheet(), FighterLevel: a.levelOf("fighter"), Shield: a.worn("shield") != nil}
	for _, feat := range a.itemsOf("feat") {
		c.Feats = append(c.Feats, feat.name)
	}
	if a.flag("powerfulBuild") {
		c.Feats = append(c.Feats, "Powerful Build")
	}
	a.readWeapons(c)
	if current := a.at("attributes.hp.value"); !current.Blank() {
		c.DamageTaken = c.HitPoints - a.r.Whole(current)
	}
	c.TemporaryHitPoints = a.r.Whole(a.at("attributes.hp.temp"))
	c.Exhaustion = a.r.Whole(a.at("attributes.exhaustion"))
	c.DeathSuccesses, c.DeathFailures = a.r.Whole(a.at("attributes.death.success")), a.r.Whole(a.at("attributes.death.failure"))
	a.noteUnread()
	return c.Finish(bounds, a.r)
}

func (a *Actor) noteUnread() {
	slices.Sort(a.unread)
	a.r.NoteList("These formulas could not be worked out and were left out, so check the AC, hit points and attacks", slices.Compact(a.unread))
}
