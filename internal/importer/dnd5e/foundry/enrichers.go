package foundry

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// link is &Reference[prone] or @UUID[...], perhaps with a {label}.
	link = regexp.MustCompile(`(&(?:amp;)?[Rr]eference|@\w+)\[([^\[\]]*?)(?: \w+=[^\[\]]*)?\](?:\{([^{}]*)\})?`)
	// command is [[/damage 1d6 fire average]] or [[lookup @name]], perhaps with a {label}.
	command = regexp.MustCompile(`\[\[/?(\w*)((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?`)
)

// maxEnrichers is many times what any one description has.
const maxEnrichers = 100

// enriched writes out a description's enrichers: the links and commands that
// Foundry fills from the item's figures.
func (a *Actor) enriched(html string, it item) string {
	html = link.ReplaceAllStringFunc(html, func(text string) string {
		m := link.FindStringSubmatch(text)
		if strings.HasPrefix(m[1], "@") {
			return m[3]
		}
		return cmp.Or(m[3], m[2])
	})
	count := 0
	html = command.ReplaceAllStringFunc(html, func(text string) string {
		m := command.FindStringSubmatch(text)
		if count++; count > maxEnrichers {
			return "…"
		}
		return cmp.Or(a.enricher(m[1], optionsOf(m[2]), it), m[3], "…")
	})
	return strings.ReplaceAll(html, "to hit to hit", "to hit")
}

// options are what follows a command: "1d6 average type=fire".
type options struct {
	words []string
	named map[string]string
}

func optionsOf(text string) options {
	o := options{named: map[string]string{}}
	for word := range strings.FieldsSeq(text) {
		if key, value, ok := strings.Cut(word, "="); ok {
			o.named[key] = strings.Trim(value, `"`)
		} else {
			o.words = append(o.words, word)
		}
	}
	return o
}

func (o options) has(format string) bool {
	return slices.Contains(o.words, format) || o.named["format"] == format
}

// enricher returns nothing for a command that it cannot fill.
func (a *Actor) enricher(command string, o options, it item) string {
	useOf := func(types ...string) use {
		if id := o.named["activity"]; id != "" {
			return use{Actor: a, item: it, activity: it.at("activities").At(id)}
		}
		return a.useOf(it, types...)
	}
	switch command {
	case "attack":
		return useOf("attack").attackText(o)
	case "damage":
		return useOf("attack", "damage", "save").damageText(o)
	case "save":
		return useOf("save").rollText("save", "saving throw", o)
	case "check":
		return useOf("check").rollText("check", "check", o)
	case "lookup":
		return useOf().lookUp(o)
	case "item":
		return a.itemName(strings.Join(o.words, " "))
	case "r", "roll":
		formula, _, _ := strings.Cut(strings.Join(o.words, " "), "#")
		return formula
	default:
		return ""
	}
}

func (a *Actor) itemName(nameOrID string) string {
	id, isID := strings.CutPrefix(nameOrID, ".")
	if !isID {
		return nameOrID
	}
	id, _, _ = strings.Cut(id, ".")
	return a.names[id]
}

func (u use) attackText(o options) string {
	bonus := fmt.Sprintf("%+d", u.toHit())
	switch {
	case !o.has("extended"):
		return bonus + " to hit"
	case u.isRanged():
		return "Ranged Attack Roll: " + bonus
	default:
		return fmt.Sprintf("Melee Attack Roll: %s, reach %d ft", bonus, u.reach())
	}
}

func (u use) damageText(o options) string {
	formula, kind := o.named["formula"], o.named["type"]
	for _, word := range o.words {
		if slices.Contains(rules.DamageTypes, strings.ToLower(word)) {
			kind = strings.ToLower(word)
		} else if word != "average" && word != "extended" {
			formula += word
		}
	}
	var terms []player.Term
	switch {
	case formula != "":
		terms = u.evaluate(u.withModifier(formula)).damage(kind)
	case o.named["attackMode"] != "":
		terms = u.part(func(path string) string { return u.item.text("damage.versatile." + path) }, true)
	case u.activity.At("type").Text == "attack" || u.isOldAttack():
		terms = u.damage()
	default:
		terms = u.ownDamage()
	}
	var parts []string
	for _, roll := range player.Rolls(terms) {
		parts = append(parts, roll.Dice+" "+roll.Type)
	}
	text := strings.Join(parts, " damage plus ")
	if o.has("extended") && text != "" {
		return "Hit: " + text + " damage"
	}
	if o.has("extended") {
		return "Hit:"
	}
	return text
}

// rollText is "DC 13 Strength", and in the long format "DC 13 Strength saving throw".
func (u use) rollText(kind, noun string, o options) string {
	roll := u.activity.At(kind)
	ability, dc := cmp.Or(o.named["ability"], roll.At("ability", "0").Or(roll.At("ability")).Text), u.dc(roll)
	if skills := roll.At("associated").Children; ability == "" && len(skills) == 1 {
		ability = skillAbilities[skills[0].Text]
	}
	if formula := o.named["dc"]; formula != "" {
		dc = int(u.fixed(formula))
	}
	for _, word := range o.words {
		if given, err := strconv.Atoi(word); err == nil {
			dc = given
		} else if word != "long" && word != "short" {
			ability = word
		}
	}
	i := slices.Index(abilityKeys, strings.ToLower(importer.Clip(ability, 3)))
	if i < 0 {
		return "DC " + strconv.Itoa(dc)
	}
	text := fmt.Sprintf("DC %d %s", dc, importer.Capitalized(string(rules.Abilities[i])))
	if o.has("long") {
		text += " " + noun
	}
	return text
}

func (u use) dc(roll *importer.Node) int {
	switch calculation := roll.At("dc", "calculation").Text; calculation {
	case "", "flat":
		return int(u.fixed(u.withModifier(roll.At("dc", "formula").Text)))
	case "spellcasting":
		return u.saveDC(u.text("attributes.spellcasting"))
	default:
		return u.saveDC(calculation)
	}
}

func (u use) lookUp(o options) string {
	if len(o.words) == 0 {
		return ""
	}
	path := strings.TrimPrefix(o.words[0], "@")
	switch value, known := u.referred(path); {
	case known:
		return strconv.Itoa(value)
	case path == "name" && o.has("lowercase"):
		return strings.ToLower(importer.FitName(u.node.At("name").Text))
	case path == "name":
		return importer.FitName(u.node.At("name").Text)
	case path == "save.dc.value" || path == "check.dc.value":
		return strconv.Itoa(u.dc(u.activity.At(strings.TrimSuffix(path, ".dc.value"))))
	case path == "target.affects.labels.statblock":
		affects := u.activity.At("target", "affects")
		return cmp.Or(importer.FitName(affects.At("count").Text), "each") + " " + importer.FitName(affects.At("type").Text)
	default:
		const longest = 200
		return importer.Clip(u.activity.At(strings.Split(path, ".")...).Text, longest)
	}
}
