package beyond

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

// stat finds an ability's entry in a list. Their ids run from 1, in the usual order.
func (c *character) stat(list string, index int) *importer.Node {
	return c.root.At(list).Find(func(n *importer.Node) bool { return n.At("id").Text == strconv.Itoa(index+1) }).At("value")
}

func (c *character) readScores() {
	for i, ability := range rules.Abilities {
		base := c.stat("stats", i)
		if base.Blank() && c.stat("overrideStats", i).Blank() {
			c.Refusef(c.root.At("stats").Pointer(), "has no score for %s; finish the character, and save its JSON again", ability)
		}
		limit := 20
		for _, m := range c.modifiers["bonus:ability-score-maximum"] {
			if c.Whole(m.At("statId")) == i+1 {
				limit += c.Whole(m.At("value"))
			}
		}
		name := string(ability) + "-score"
		score := min(c.Whole(base)+c.bonus(name), max(limit, c.Whole(base))) + c.Whole(c.stat("bonusStats", i))
		*c.Score(ability) = cmp.Or(c.Whole(c.stat("overrideStats", i)), max(score, c.highestSet(name)))
	}
}

// The degrees of training, as hand edits number them.
const (
	untrained = iota + 1
	halfTrained
	proficient
	expert
)

func (c *character) trained(degree int) int {
	return map[int]int{halfTrained: c.Proficiency / 2, proficient: c.Proficiency, expert: 2 * c.Proficiency}[degree]
}

func (c *character) readSaves() {
	c.Saves = map[rules.Ability]int{}
	for i, ability := range rules.Abilities {
		name, id, degree := string(ability)+"-saving-throws", strconv.Itoa(i+1), untrained
		if c.hasModifier("proficiency:"+name, "proficiency:saving-throws") {
			degree = proficient
		}
		bonus := c.edited(setSave, id, c.Modifier(ability)+c.trained(c.edited(saveTraining, id, degree))+
			c.bonus(name, "saving-throws")+c.edited(otherSave, id, 0)+c.edited(magicSave, id, 0))
		if bonus != c.Modifier(ability) {
			c.Saves[ability] = bonus
		}
	}
}

type skill struct {
	name, id string
	ability  rules.Ability
}

var (
	athletics  = skill{"athletics", "2", rules.Strength}
	acrobatics = skill{"acrobatics", "3", rules.Dexterity}
)

func (c *character) skill(s skill) int {
	checks, degree := string(s.ability)+"-ability-checks", untrained
	switch {
	case c.hasModifier("expertise:" + s.name):
		degree = expert
	case c.hasModifier("proficiency:" + s.name):
		degree = proficient
	case c.hasModifier("half-proficiency:ability-checks", "half-proficiency:"+s.name):
		degree = halfTrained
	}
	training := c.trained(c.edited(skillTraining, s.id, degree))
	if c.hasModifier("half-proficiency-round-up:"+checks, "half-proficiency-round-up:"+s.name) {
		training = max(training, (c.Proficiency+1)/2)
	}
	return c.edited(setSkill, s.id, c.Modifier(s.ability)+training+
		c.bonus(s.name, checks, "ability-checks")+c.edited(otherSkill, s.id, 0)+c.edited(magicSkill, s.id, 0))
}

func (c *character) readHitPoints() {
	base := c.root.At("baseHitPoints")
	if base.Blank() && c.root.At("overrideHitPoints").Blank() {
		c.Refusef(base.Pointer(), "has no value, so there are no hit points; finish the character, and save its JSON again")
	}
	points := c.Whole(base) + c.level*c.Modifier(rules.Constitution)
	for _, m := range c.modifiers["bonus:hit-points-per-level"] {
		level := c.level
		if m.from.class != nil {
			level = c.Whole(m.from.class.At("level"))
		}
		points += level * c.value(m)
	}
	c.HitPoints = cmp.Or(c.Whole(c.root.At("overrideHitPoints")), points) + c.Whole(c.root.At("bonusHitPoints"))
}

func (c *character) readWounds() {
	const exhausted = "4"
	c.Exhaustion = c.Whole(c.root.At("conditions").Find(func(n *importer.Node) bool { return n.At("id").Text == exhausted }).At("level"))
	c.DeathSuccesses, c.DeathFailures = c.Whole(c.root.At("deathSaves", "successCount")), c.Whole(c.root.At("deathSaves", "failCount"))
	c.DamageTaken, c.TemporaryHitPoints = c.Whole(c.root.At("removedHitPoints")), c.Whole(c.root.At("temporaryHitPoints"))
}

var sizeIDs = map[string]rules.Size{"2": "tiny", "3": "small", "4": "medium", "5": "large"}

func (c *character) readSizeAndSpeed() {
	race := c.root.At("race")
	c.Size = cmp.Or(sizeIDs[race.At("sizeId").Text], c.Size)
	for _, size := range rules.Sizes {
		if c.hasModifier("size:" + string(size)) {
			c.Size = size
		}
	}

	c.Speed = max(cmp.Or(c.Whole(race.At("weightSpeeds", "normal", "walk")), c.Speed), c.highestSet("innate-speed-walking"), c.highestSet("speed-walking"))
	c.Speed += c.bonus("speed", "speed-walking")
	if c.worn(lightArmor, mediumArmor, heavyArmor, shield) == nil {
		c.Speed += c.bonus("unarmored-movement")
	}
	const walking = "1"
	custom := c.root.At("customSpeeds").Find(func(n *importer.Node) bool { return n.At("movementId").Text == walking })
	c.Speed = cmp.Or(c.Whole(custom.At("distance")), c.Speed)
}

func (c *character) readDefenses() {
	subTypes := map[string][]string{}
	for _, key := range slices.Sorted(maps.Keys(c.modifiers)) {
		kind, subType, _ := strings.Cut(key, ":")
		subTypes[kind] = append(subTypes[kind], subType)
	}
	c.Resistances = importer.Among(rules.DamageTypes, subTypes["resistance"])
	c.Vulnerabilities = importer.Among(rules.DamageTypes, subTypes["vulnerability"])
	c.Immunities = importer.Among(rules.DamageTypes, subTypes["immunity"])
	c.ConditionImmunities = importer.Among(rules.ConditionImmunities, subTypes["immunity"])
	if len(c.root.At("customDefenseAdjustments").Children) > 0 {
		c.Notef("Resistances and immunities that were added by hand were left out.")
	}
}
