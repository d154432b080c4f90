package foundry

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// resolve returns what a reference such as @abilities.str.mod stands for, or
// the reference itself if that is not known.
func (a *Actor) resolve(reference string) string {
	path := strings.TrimPrefix(reference, "@")
	if scale, ok := strings.CutPrefix(path, "scale."); ok {
		return cmp.Or(a.scale(scale), reference)
	}
	if value, known := a.referred(path); known {
		return strconv.Itoa(value)
	}
	return reference
}

func (a *Actor) referred(path string) (value int, known bool) {
	group, rest, _ := strings.Cut(path, ".")
	name, part, _ := strings.Cut(rest, ".")
	isAbility := group == "abilities" && slices.Contains(abilityKeys, name)
	switch {
	case isAbility && part == "value":
		return a.score(name), true
	case isAbility && part == "mod":
		return a.modifier(name), true
	case isAbility && part == "dc":
		return a.saveDC(name), true
	case group == "skills" && part == "passive" && skillAbilities[name] != "":
		return 10 + a.skill(name), true
	case group == "classes" && part == "levels":
		return a.levelOf(name), true
	}
	switch path {
	case "prof", "attributes.prof":
		return a.proficiency(), true
	case "details.level":
		return a.level, true
	case "attributes.spell.mod":
		return a.modifier(a.text("attributes.spellcasting")), true
	case "attributes.spell.dc", "attributes.spelldc":
		return a.saveDC(a.text("attributes.spellcasting")), true
	case "attributes.movement.walk", "attributes.movement.speed":
		return a.speed(), true
	case "attributes.ac.armor", "attributes.ac.base":
		return a.armor(), true
	case "attributes.ac.dex":
		return a.dexterityInArmor(), true
	default:
		return 0, false
	}
}

func (a *Actor) levelOf(class string) int {
	it, found := a.classes[class]
	if !found {
		return 0
	}
	if it.kind == "subclass" {
		if it, found = a.classes[it.at("classIdentifier").Text]; !found {
			return 0
		}
	}
	return a.r.Whole(it.at("levels"))
}

// scale looks up a figure that grows with a class, such as "monk.die", at the level reached.
func (a *Actor) scale(path string) string {
	class, rest, _ := strings.Cut(path, ".")
	name, part, _ := strings.Cut(rest, ".")
	it, found := a.classes[class]
	if !found {
		return ""
	}
	steps := it.at("advancement").Find(func(n *importer.Node) bool {
		return n.At("type").Text == "ScaleValue" && identifier(n.At("configuration", "identifier").Text, n.At("title").Text) == name
	}).At("configuration", "scale")
	if !steps.Exists() {
		return ""
	}
	const highestLevel = 30
	for level := min(a.levelOf(class), highestLevel); level > 0; level-- {
		step := steps.At(strconv.Itoa(level))
		switch faces := step.At("faces").Or(step.At("die")).Text; {
		case faces != "" && part == "faces":
			return faces
		case faces != "" && part == "die":
			return "d" + faces
		case faces != "":
			return step.At("number").Or(step.At("n")).Text + "d" + faces
		case !step.At("value").Blank():
			return step.At("value").Text
		}
	}
	return "0"
}
