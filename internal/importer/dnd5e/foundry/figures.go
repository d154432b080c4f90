package foundry

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/importer/dnd5e/player"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var (
	// abilityKeys are in the order of rules.Abilities.
	abilityKeys    = []string{"str", "dex", "con", "int", "wis", "cha"}
	skillAbilities = map[string]string{"ath": "str", "acr": "dex"}
	sizes          = map[string]rules.Size{"tiny": "tiny", "sm": "small", "med": "medium", "lg": "large", "huge": "huge", "grg": "gargantuan"}
)

// sheet returns one with all that a monster and a character have alike.
func (a *Actor) sheet() *rules.Sheet {
	s := rules.NewSheet()
	s.Saves = map[rules.Ability]int{}
	for i, ability := range rules.Abilities {
		key := abilityKeys[i]
		if saved := a.at("abilities." + key + ".value"); saved.Blank() {
			a.r.Refusef(saved.Pointer(), "is missing, so there is no score for %s; export the actor again", ability)
		}
		*s.Score(ability) = a.score(key)
		if bonus := a.save(key); bonus != a.modifier(key) {
			s.Saves[ability] = bonus
		}
	}
	s.Proficiency, s.HitPoints, s.Speed = a.proficiency(), a.hitPoints(), a.speed()
	s.AC, s.Athletics, s.Acrobatics = new(a.armorClass()), new(a.skill("ath")), new(a.skill("acr"))
	if size, known := sizes[strings.ToLower(a.text("traits.size"))]; known {
		s.Size = size
	} else {
		a.r.Notef("No size was found, so it was taken as %s.", s.Size)
	}
	a.readDefenses(s)
	return s
}

func (a *Actor) score(key string) int {
	path := "abilities." + key + ".value"
	return int(a.once(path, func() float64 { return a.changed(a.document, path, float64(a.r.Whole(a.at(path)))) }))
}

// modifier is 0 for what is not an ability, such as "none".
func (a *Actor) modifier(key string) int {
	if !slices.Contains(abilityKeys, key) {
		return 0
	}
	return a.score(key)/2 - 5
}

func (a *Actor) saveDC(key string) int { return 8 + a.proficiency() + a.modifier(key) }

func (a *Actor) proficiency() int {
	if a.IsMonster() {
		return player.Proficiency(max(a.number("details.cr"), a.level))
	}
	return player.Proficiency(a.level)
}

func (a *Actor) save(key string) int {
	bonus := a.modifier(key) + a.number("abilities."+key+".bonuses.save") + a.number("bonuses.abilities.save")
	if a.number("abilities."+key+".proficient") > 0 || a.flag("diamondSoul") {
		bonus += a.proficiency()
	}
	return bonus
}

func (a *Actor) skill(name string) int {
	path := "skills." + name
	ability := cmp.Or(a.text(path+".ability"), skillAbilities[name])
	proficiency := float64(a.proficiency())
	trained := math.Floor(a.fraction(path+".value") * proficiency)
	if a.flag("jackOfAllTrades") {
		trained = max(trained, math.Floor(proficiency/2))
	}
	if a.flag("remarkableAthlete") && !a.plays2024() {
		trained = max(trained, math.Ceil(proficiency/2))
	}
	return a.modifier(ability) + int(trained) + a.number(path+".bonuses.check") +
		a.number("abilities."+ability+".bonuses.check") + a.number("bonuses.abilities.check") + a.number("bonuses.abilities.skill")
}

// plays2024 goes by the fighter, the only class whose figures here differ between the editions.
func (a *Actor) plays2024() bool {
	fighter, found := a.classes["fighter"]
	return found && fighter.at("source.rules").Text == "2024"
}

func (a *Actor) hitPoints() int {
	points := a.r.Whole(a.at("attributes.hp.max"))
	if points == 0 {
		for _, class := range a.itemsOf("class") {
			points += a.hitPointsFrom(class)
		}
		points += a.level*a.number("attributes.hp.bonuses.level") + a.number("attributes.hp.bonuses.overall")
	}
	if points < 1 {
		a.r.Refusef(a.at("attributes.hp.max").Pointer(), "the actor has no hit points; give it a class or a maximum in Foundry, and export it again")
	}
	return int(a.changed(a.document, "attributes.hp.max", float64(points))) + a.number("attributes.hp.tempmax")
}

func (a *Actor) hitPointsFrom(class item) int {
	faces, _ := strconv.Atoi(strings.TrimPrefix(class.at("hd.denomination").Or(class.at("hitDice")).Word(), "d"))
	rolls := class.at("advancement").Find(func(n *importer.Node) bool { return n.At("type").Text == "HitPoints" }).At("value")
	points := 0
	for _, roll := range rolls.Children {
		if level, _ := strconv.Atoi(roll.Key); level > a.r.Whole(class.at("levels")) {
			continue
		}
		gain := faces
		if roll.Word() == "avg" {
			gain = faces/2 + 1
		} else if roll.Word() != "max" {
			gain = a.r.Whole(roll)
		}
		points += max(gain+a.modifier("con"), 1)
	}
	return points
}

func (a *Actor) speed() int {
	const path, usual = "attributes.movement.walk", "30"
	return int(a.once(path, func() float64 {
		movement := a.at("attributes.movement")
		if races := a.itemsOf("race"); movement.At("walk").Blank() && len(races) > 0 {
			movement = races[0].at("movement")
		}
		walk := movement.At("walk").Text
		if !a.IsMonster() {
			walk = cmp.Or(walk, usual)
		}
		speed := a.changed(a.document, path, a.fixed(walk)) + a.fraction("attributes.movement.bonus")
		if movement.At("units").Word() == "m" {
			speed = math.Round(speed / 1.5 * 5) // as the metric books reckon a square
		}
		return max(speed, 0)
	}))
}

func (a *Actor) readDefenses(s *rules.Sheet) {
	s.Resistances, s.MundaneResistances = a.defense("traits.dr")
	s.Immunities, s.MundaneImmunities = a.defense("traits.di")
	s.Vulnerabilities = importer.Among(rules.DamageTypes, a.words("traits.dv.value"))
	s.ConditionImmunities = importer.Among(rules.ConditionImmunities, a.words("traits.ci.value"))
	for _, trait := range []string{"dr", "di", "dv", "ci"} {
		if custom := a.at("traits." + trait + ".custom"); !custom.Blank() {
			a.r.Notef("This defense is left to the table: “%s”.", importer.FitName(custom.Text))
		}
	}
}

var bypasses = map[string]rules.Quality{"mgc": rules.Magical, "sil": rules.Silvered, "ada": rules.Adamantine}

// defense parts the types of damage into those that are always stopped, and
// those that some weapons get past.
func (a *Actor) defense(path string) ([]string, *rules.Mundane) {
	words := a.words(path + ".value")
	always, mundane := importer.Among(rules.DamageTypes, words), &rules.Mundane{Types: importer.Among(rules.PhysicalTypes, words)}
	for _, bypass := range importer.Among([]string{"mgc", "sil", "ada"}, a.words(path+".bypasses")) {
		mundane.Unless = append(mundane.Unless, bypasses[bypass])
	}
	if slices.Contains(words, "physical") { // before version 2.1
		return always, &rules.Mundane{Types: rules.PhysicalTypes}
	}
	if mundane.Unless == nil || len(mundane.Types) == 0 {
		return always, nil
	}
	return slices.DeleteFunc(always, func(kind string) bool { return slices.Contains(rules.PhysicalTypes, kind) }), mundane
}
