package vampire

import (
	"fmt"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

const (
	poolRoll  = "pool"
	hungerDie = "hunger"

	sides        = 10
	lowestHit    = 6
	impairedDice = -2
)

// reading is what the rules need to know of a pool's dice.
type reading struct {
	hits, tens int
	// spare is the dice that a re-roll could pick, where one may follow.
	spare handful
}

func (r reading) successes() int { return r.hits + r.tens/2*2 }

func (r reading) with(die dice.Die) reading {
	r.hits += onlyIf(die.Face >= lowestHit, 1)
	r.tens += onlyIf(die.Face == sides, 1)
	return r
}

// readFinal reads dice that will not be rolled again. It cashes in each pair of
// 10s at once, which leaves odds far fewer readings to tell apart.
func readFinal(r reading, die dice.Die) reading {
	r = r.with(die)
	return reading{hits: r.successes(), tens: r.tens % 2}
}

// side is one combatant's part in a conflict.
type side struct {
	who *engine.Combatant
	// pool adds up to the dice, and extra to the successes beyond theirs.
	pool, extra []engine.Term
	surged      bool
	// A check's pool is counted already, impairment included, and may have no
	// Hunger dice.
	counted, hungerless bool
	label               string

	// shown is the successes on the dice, after any re-roll.
	shown int
	// rolled are the dice as they finally lie. Odds have none, so they are for
	// words only.
	rolled []dice.Die
}

func newSide(who *engine.Combatant, attribute, skill engine.Term) *side {
	// Room for the usual bonuses spares odds an allocation on every branch.
	s := &side{who: who, pool: append(make([]engine.Term, 0, 4), attribute)}
	s.addDice(skill.Label, skill.Value)
	return s
}

func brawling(c *engine.Combatant) *side {
	s := sheetOf(c)
	return newSide(c, term("Strength", s.Strength), term("Brawl", s.Brawl))
}

func grappling(c *engine.Combatant) *side {
	s := brawling(c)
	s.addDice("Grappling specialty", onlyIf(sheetOf(c).GrapplingSpecialty, 1))
	return s
}

func dodging(c *engine.Combatant) *side {
	s := sheetOf(c)
	return newSide(c, term("Dexterity", s.Dexterity), term("Athletics", s.Athletics))
}

func wielding(c *engine.Combatant) *side {
	switch s := sheetOf(c); s.Weapon.Kind {
	case twoHanded:
		return newSide(c, term("Strength", s.Strength), term("Melee", s.Melee))
	case firearm:
		return newSide(c, term("Strength", s.Strength), term("Firearms", s.Firearms))
	default:
		return newSide(c, term("Dexterity", s.Dexterity), term("Melee", s.Melee))
	}
}

func shooting(c *engine.Combatant) *side {
	s := sheetOf(c)
	return newSide(c, term("Dexterity", s.Dexterity), term("Firearms", s.Firearms))
}

func (s *side) addDice(label string, count int) {
	if count != 0 {
		s.pool = append(s.pool, term(label, count))
	}
}

func (s *side) addSuccesses(label string, count int) {
	if count != 0 {
		s.extra = append(s.extra, term(label, count))
	}
}

const poolsRolled engine.Mark = "pools"

// tire takes a die for each defense or contest rolled earlier this round, and
// counts this one among them.
func (s *side) tire() {
	s.addDice("earlier pools", -int(s.who.Marks.Count(poolsRolled)))
	s.who.Marks.Add(poolsRolled, 1)
}

// gather completes the pool with what applies to every roll.
func (s *side) gather(p *engine.Play) *engine.Roll[reading] {
	sheet := sheetOf(s.who)
	if sheet.health().full() && !s.counted {
		s.addDice(impaired, impairedDice)
		if e := s.who.Preset(frenzy); e != nil {
			s.addDice(e.Name, -impairedDice)
		}
	}
	s.pool = append(s.pool, p.Modifiers(s.who, poolRoll).Terms...)
	size := engine.SumOf(s.pool)
	s.addDice("minimum pool", max(1-size, 0))
	s.addDice("maximum pool", min(dice.MaxCount-size, 0))

	size = engine.SumOf(s.pool)
	hunger := onlyIf(!s.hungerless && sheet.isVampire(), min(sheet.Hunger, size))
	return &engine.Roll[reading]{
		Who: s.who, Name: poolRoll, Rule: rulePool, Read: readFinal, Shortcut: bySuccesses(size),
		Hand: dice.Hand{
			{Count: size - hunger, Sides: sides, Kind: dice.Regular},
			{Count: hunger, Sides: sides, Kind: hungerDie},
		},
		Describe: func() string {
			return fmt.Sprintf("%s rolls %s here: %s%s", s.who, diceCount(size), spell(s.pool), hungerComesLast(hunger))
		},
		Report: func(_ engine.Sight, t engine.Throw[reading]) engine.Report {
			total := t.Reading.successes()
			text := fmt.Sprintf("%s rolls %s (%s)%s for %s.", s.who, diceCount(size), spell(s.pool), showFaces(t.Dice, hunger), successCount(total))
			return engine.Report{Text: text, Label: s.label, Terms: s.pool, Total: &total}
		},
	}
}

const asSuccesses = "successes"

func bySuccesses(poolSize int) *engine.Shortcut[reading] {
	return &engine.Shortcut[reading]{
		Form: asSuccesses, Most: reading{hits: poolSize, tens: poolSize}.successes(),
		Read: func(e engine.Entry) (reading, error) { return reading{hits: e.Number}, nil },
	}
}

func hungerComesLast(hunger int) string {
	switch hunger {
	case 0:
		return ""
	case 1:
		return " (the last is a Hunger die)"
	}
	return fmt.Sprintf(" (the last %d are Hunger dice)", hunger)
}

func showFaces(rolled []dice.Die, hunger int) string {
	regular := len(rolled) - hunger
	switch {
	case len(rolled) == 0:
		return ""
	case hunger == 0:
		return ": " + dice.Join(rolled, " ")
	case regular == 0:
		return ": Hunger " + dice.Join(rolled, " ")
	}
	return ": " + dice.Join(rolled[:regular], " ") + " and Hunger " + dice.Join(rolled[regular:], " ")
}
