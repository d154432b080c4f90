package beyond

import "github.com/clinch-rpg/clinch/internal/importer"

// editKey is the kind of a hand edit, and the id of the skill, save or item that it is for.
type editKey struct{ kind, id string }

// The kinds of hand edit, by their typeId.
const (
	setAC, magicAC, otherAC                         = "1", "2", "3"
	weaponDamage, weaponToHit, setToHit             = "10", "12", "13"
	silvered, adamantine, hexWeapon                 = "20", "21", "29"
	setSkill, otherSkill, magicSkill, skillTraining = "23", "24", "25", "26"
	setSave, otherSave, magicSave, saveTraining     = "38", "39", "40", "41"
)

func (c *character) gatherEdits() {
	c.edits = map[editKey]*importer.Node{}
	for _, edit := range c.root.At("characterValues").Children {
		key := editKey{edit.At("typeId").Text, edit.At("valueId").Text}
		if key.kind == setAC || key.kind == magicAC || key.kind == otherAC {
			key.id = ""
		}
		c.edits[key] = edit.At("value")
	}
}

// edited is what the player entered by hand, or else the figure given.
func (c *character) edited(kind, id string, otherwise int) int {
	if n := c.edits[editKey{kind, id}]; n != nil && !n.Blank() {
		return c.Whole(n)
	}
	return otherwise
}

func (c *character) ticked(kind, id string) bool {
	n := c.edits[editKey{kind, id}]
	return n != nil && n.IsTrue()
}
