package vampire

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/vampire"
)

func (r *sheetReader) readWeapon(items *importer.Node) {
	item, rating := r.best(ofType(items, "weapon"), "weaponvalue", r.bounds.Max("weapon", "rating"),
		"Weapons left out, as a sheet holds only the highest rated")
	if item == nil {
		return
	}
	weapon := &rules.Weapon{Name: r.Name(item.At("name"), "Weapon"), Rating: rating, Kind: "one_handed", Sharp: true}
	if importer.FoundryFigures(item).At("weaponType").Word() == "ranged" {
		weapon.Kind = "firearm"
	}
	r.Notef("Foundry has no grip or damage type for a weapon, so %s was taken as %s and sharp.", importer.Quote(weapon.Name), weapon.Kind)
	r.sheet.Weapon = weapon
}

func (r *sheetReader) readArmor(items *importer.Node) {
	_, r.sheet.Armor = r.best(ofType(items, "armor"), "armorvalue", r.bounds.Max("armor"),
		"Armor left out, as only the highest rated counts")
}

// best picks the first item with the highest rating, since Foundry does not
// say which is in use, and notes the others under a heading.
func (r *sheetReader) best(items []*importer.Node, field string, limit int, heading string) (best *importer.Node, rating int) {
	items = r.carried(items)
	for _, item := range items {
		if value, _ := r.number(importer.FoundryFigures(item).At(field), limit); best == nil || value > rating {
			best, rating = item, value
		}
	}
	var others []string
	for _, item := range items {
		if item != best {
			others = append(others, importer.Quote(item.At("name").Text))
		} else if n := importer.FoundryFigures(item).At(field); n.Blank() {
			r.Notef("%s has no value, so it was taken as 0.", n.Pointer())
		}
	}
	r.NoteList(heading, others)
	return best, rating
}

func ofType(items *importer.Node, itemType string) []*importer.Node {
	return slices.DeleteFunc(slices.Clone(items.Children), func(item *importer.Node) bool {
		return item.At("type").Word() != itemType
	})
}

// carried drops the items of which the actor has none left.
func (r *sheetReader) carried(items []*importer.Node) []*importer.Node {
	var gone []string
	items = slices.DeleteFunc(items, func(item *importer.Node) bool {
		quantity := importer.FoundryFigures(item).At("quantity")
		if quantity.Blank() || figure(quantity) > 0 {
			return false
		}
		gone = append(gone, importer.Quote(item.At("name").Text))
		return true
	})
	r.NoteList("Left out, as the quantity is 0", gone)
	return items
}

// noteEffects names whatever changes the actor's pools in Foundry. An export
// has the figures from before those changes.
func (r *sheetReader) noteEffects(actor *importer.Node) {
	var active []string
	for _, item := range actor.At("items").Children {
		system := importer.FoundryFigures(item)
		changes := item.At("type").Word() == "condition" || len(system.At("bonuses").Children) > 0
		if changes && system.At("suppressed").Word() != "true" {
			active = append(active, importer.Quote(item.At("name").Text))
		}
	}
	for _, effect := range actor.At("effects").Children {
		if effect.At("disabled").Word() != "true" {
			active = append(active, importer.Quote(effect.At("name").Or(effect.At("label")).Text))
		}
	}
	r.NoteList("Active conditions and bonuses left out, to be entered as modifiers", active)
}
