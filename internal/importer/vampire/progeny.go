package vampire

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// isProgeny looks for fields that are Progeny's own, since a character from
// anywhere has attributes and skills.
func isProgeny(root *importer.Node) bool {
	return root.At("attributes").IsObject() &&
		countKeys(root, "maxHealth", "bloodPotency", "ephemeral", "predatorType", "skillSpecialties") >= 2
}

// readProgeny reads a file saved by the Progeny character creator. Its
// version is not consulted: what a version lacks shows in the shape.
func (r *sheetReader) readProgeny(root *importer.Node) {
	r.sheet.Kind = kindVampire
	r.refuseStrays(root, "Progeny", "willpower", "bloodPotency")
	for _, name := range physicalAttributes {
		if n := root.At("attributes", name); !n.Exists() {
			r.Refusef(n.Pointer(), "is missing; a character needs strength, dexterity and stamina")
		}
	}
	r.readAttributes(root.At("attributes"))
	r.readSkills(r.group(root.At("skills")))

	var specialties []specialty
	for _, s := range slices.Concat(
		r.group(root.At("skillSpecialties")).Children,
		r.group(root.At("predatorType", "pickedSpecialties")).Children,
	) {
		specialties = append(specialties, specialty{skill: s.At("skill").Word(), name: s.At("name").Text})
	}
	r.readSpecialties(specialties)

	r.readPowers(r.group(root.At("disciplines")).Children)
	r.sheet.Potence = r.progenyDiscipline(root, "potence")
	r.sheet.Fortitude = r.progenyDiscipline(root, "fortitude")

	state := r.group(root.At("ephemeral"))
	r.readBlood(root.At("bloodPotency"), state.At("hunger"))
	alchemy := slices.ContainsFunc(root.At("disciplines").Children, func(power *importer.Node) bool {
		return power.At("discipline").Word() == "thin-blood alchemy"
	})
	r.noteThinBlood([]string{root.At("clan").Text}, root.At("generation"), root.At("bloodPotency"), alchemy)
	r.readTracks(
		track{root.At("maxHealth"), state.At("superficialDamage"), state.At("aggravatedDamage")},
		track{root.At("willpower"), state.At("superficialWillpowerDamage"), state.At("aggravatedWillpowerDamage")},
		root.At("attributes"),
	)
}

// progenyDiscipline reads a rating. Recent versions store it; in earlier ones
// it is the number of the Discipline's powers.
func (r *sheetReader) progenyDiscipline(root *importer.Node, name string) int {
	limit := r.bounds.Max(name)
	if level := root.At("disciplineLevels", "official:"+name); !level.Blank() {
		return r.optional(level, limit)
	}
	powers, count := root.At("disciplines"), 0
	for _, power := range powers.Children {
		if power.At("discipline").Word() == name {
			count++
		}
	}
	if count > limit {
		r.Refusef(powers.Pointer(), "has %d powers of %s, but a rating is at most %d", count, name, limit)
	}
	return count
}
