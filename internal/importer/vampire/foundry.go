package vampire

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/importer"
)

// actorKinds are the types of actor that can fight, with the kind that each becomes.
var actorKinds = map[string]struct{ kind, note string }{
	"vampire":   {kind: kindVampire},
	"character": {kind: kindVampire}, // its name before version 3
	"mortal":    {kind: kindMortal},
	"ghoul":     {kindMortal, "A ghoul fights as a mortal."},
	"hunter":    {kindMortal, "A hunter fights as a mortal, without its Edges or Desperation dice."},
}

// attributesOf finds what were "abilities" before version 5.
func attributesOf(system *importer.Node) *importer.Node {
	if old := system.At("abilities"); hasAttribute(old) && !hasAttribute(system.At("attributes")) {
		return old
	}
	return system.At("attributes")
}

func hasAttribute(attributes *importer.Node) bool {
	return countKeys(attributes, "strength", "dexterity", "stamina", "charisma", "manipulation", "composure", "intelligence", "wits", "resolve") > 0
}

// isFoundry asks for more of an actor whose type says little, since most
// systems have a "character".
func isFoundry(actor *importer.Node) bool {
	system, kind := importer.FoundryFigures(actor), actor.At("type").Word()
	if game := importer.FoundryGame(actor); !game.Blank() {
		return system.IsObject() && (game.Word() == "wod5e" || game.Word() == "vtm5e")
	}
	return system.IsObject() && (kind != "" && kind != "character" ||
		hasAttribute(attributesOf(system)) || countKeys(system, "hunger", "blood", "standarddicepools") > 0)
}

// isStorytellers reports whether an actor is a Storyteller character, and not a player's.
func isStorytellers(actor *importer.Node) bool {
	system, kind := importer.FoundryFigures(actor), actor.At("type")
	return kind.Word() == "spc" || kind.Blank() && !hasAttribute(attributesOf(system)) && system.At("standarddicepools").Exists()
}

// readFoundry reads an actor of the wod5e system, which since its version
// 5.3.11 leaves out the attributes and skills that were never clicked.
func (r *sheetReader) readFoundry(actor *importer.Node) {
	system := importer.FoundryFigures(actor)
	attributes, kind := r.group(attributesOf(system)), actor.At("type")
	storytellers := isStorytellers(actor)
	if storytellers {
		kind = system.At("spcType")
	}
	if !r.readKind(kind, system) {
		return
	}
	if len(attributes.Children) > 0 && !hasAttribute(attributes) {
		r.Refusef(attributes.Pointer(), "has none of the nine attributes, such as strength; export the character again")
	}
	r.refuseStrays(actor, "Foundry")
	r.refuseStrays(system, "Foundry", "hunger", "health", "willpower")

	skills := r.group(system.At("skills"))
	if storytellers {
		skills = r.group(system.At("exceptionaldicepools"))
		r.readPools(system.At("standarddicepools", "physical"), skills)
	} else {
		r.readAttributes(attributes)
		r.readSkills(skills)
	}
	items := r.group(actor.At("items"))
	if !items.Exists() {
		r.Notef("The actor has no items, which is where Foundry keeps powers, weapons and armor.")
	}
	r.readSpecialties(foundrySpecialties(skills, items))
	r.readDisciplines(r.group(system.At("disciplines")), items)
	if r.sheet.Kind == kindVampire {
		r.readFoundryBlood(system, items)
	}
	r.readTracks(r.foundryTrack(system.At("health")), r.foundryTrack(system.At("willpower")), attributes)
	r.readWeapon(items)
	r.readArmor(items)
	r.noteEffects(actor)
}

func (r *sheetReader) readFoundryBlood(system, items *importer.Node) {
	blood := r.group(system.At("blood"))
	r.readBlood(blood.At("potency"), valueOf(system.At("hunger")))
	clans := []string{valueOf(system.At("clan")).Text}
	for _, clan := range ofType(items, "clan") {
		clans = append(clans, clan.At("name").Text, clan.At("flags", "wod5e", "dataItemId").Text)
	}
	generation := system.At("headers", "generation")
	if generation.Blank() {
		generation = blood.At("generation")
	}
	r.noteThinBlood(clans, generation, blood.At("potency"), figure(system.At("disciplines", "alchemy")) > 0)
}

// readKind reports whether the actor is of a kind that the rules know.
func (r *sheetReader) readKind(kind, system *importer.Node) bool {
	switch actor, known := actorKinds[kind.Word()]; {
	case known:
		r.sheet.Kind = actor.kind
		if actor.note != "" {
			r.Notef("%s", actor.note)
		}
	case !kind.Blank():
		r.Refusef(kind.Pointer(), "the type %s cannot be imported; only a vampire, a mortal, a ghoul or a hunter can", importer.Quote(kind.Text))
		return false
	case showsTheBlood(system):
		r.sheet.Kind = kindVampire
		r.Notef("%s has no value, so the actor was taken as a vampire, for its Blood Potency or Disciplines.", kind.Pointer())
	default:
		r.sheet.Kind = kindMortal
		r.Notef("%s has no value, so the actor was taken as a mortal, with no Blood Potency or Disciplines.", kind.Pointer())
	}
	return true
}

// showsTheBlood ignores Hunger, of which Foundry gives every actor a point.
func showsTheBlood(system *importer.Node) bool {
	rated := func(n *importer.Node) bool { return figure(n) > 0 }
	return rated(system.At("blood", "potency")) || slices.ContainsFunc(system.At("disciplines").Children, rated)
}

// readPools turns a Storyteller character's whole dice pools into attributes
// and skills that add up to them.
func (r *sheetReader) readPools(standard, exceptional *importer.Node) {
	maxSkill := r.bounds.Max("brawl")
	maxPool := r.bounds.Max("strength") + maxSkill
	if !standard.Exists() {
		r.Refusef(standard.Pointer(), "is missing; a Storyteller character needs a physical dice pool")
	}
	physical := r.positive(valueOf(standard), maxPool, 1)
	var pools [len(skillNames)]int
	for i, name := range skillNames {
		n := exceptional.At(name)
		pool, _ := r.number(valueOf(n), maxPool)
		if pool > 0 && n.At("active").Or(n.At("visible")).Word() == "false" {
			r.Notef("The exceptional %s pool of %d is switched off, so it was left out.", name, pool)
			pool = 0
		}
		pools[i] = cmp.Or(pool, physical)
	}

	// Half the standard pool, unless that would put a skill out of bounds.
	attribute := min(max((physical+1)/2, slices.Max(pools[:])-maxSkill), slices.Min(pools[:]))
	r.Notef("A Storyteller character has whole dice pools: each attribute was set to %d, and each skill to the rest of its pool.", attribute)
	for i, pool := range pools {
		pools[i] = min(pool-attribute, maxSkill)
		if kept := attribute + pools[i]; kept < pool {
			r.Notef("The %s pool was cut from %d to %d, as a skill is at most %d.", skillNames[i], pool, kept, maxSkill)
		}
	}
	r.sheet.Strength, r.sheet.Dexterity, r.sheet.Stamina = attribute, attribute, attribute
	r.setSkills(pools)
}

// foundrySpecialties also finds those that early versions kept as items.
func foundrySpecialties(skills, items *importer.Node) []specialty {
	var found []specialty
	for _, skill := range skills.Children {
		for _, bonus := range skill.At("bonuses").Children {
			found = append(found, specialty{skill: skill.Key, name: bonus.At("source").Text})
		}
	}
	for _, item := range ofType(items, "specialty") {
		found = append(found, specialty{skill: importer.FoundryFigures(item).At("skill").Word(), name: item.At("name").Text})
	}
	return found
}

func (r *sheetReader) readDisciplines(disciplines, items *importer.Node) {
	r.sheet.Potence = r.optional(valueOf(disciplines.At("potence")), r.bounds.Max("potence"))
	r.sheet.Fortitude = r.optional(valueOf(disciplines.At("fortitude")), r.bounds.Max("fortitude"))
	powers := ofType(items, "power")
	for _, discipline := range disciplines.Children {
		powers = append(powers, discipline.At("powers").Children...)
	}
	r.readPowers(powers)
}

func (r *sheetReader) foundryTrack(n *importer.Node) track {
	return track{r.group(n).At("max"), n.At("superficial"), n.At("aggravated")}
}
