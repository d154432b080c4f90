package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const (
	attackRollWords = `(melee|ranged|melee or ranged)(?: weapon| spell)? attack(?: roll)?[.:]? ?(<bonus>)(?: to hit)?`
	sizeLimit       = `(<size>)(?:-sized| size)? or small(?:er)?`
	heldByMonster   = `(?:(?:that is |currently )?grappled by <monster>|(?:that )?<monster> (?:is grappling|has grappled))`
	mustSave        = `(?:must (?:make|succeed(?: on)?)|makes) (?:an? )?(?:successful )?dc ?(\d+) (<ability>|str|dex|con|int|wis|cha) (?:saving throw|save)`
)

var attackRoll = pattern(`^` + attackRollWords)

// attackPhrases tell how an attack is rolled, at whom, and for what damage.
var attackPhrases = []phrase{
	says(attackRollWords, (*action).rollToHit),
	says(`<monster> makes (?:one|an?) ([\pL' -]+?) attack against `, (*action).borrowAttack),
	says(`(<ability>) saving throw: ?dc ?(\d+)`, func(a *action, m []string) bool {
		a.offTrack = !a.rollSave(m[1], m[2])
		return !a.offTrack
	}),
	says(mustSave+`( or |, taking )?`, func(a *action, m []string) bool {
		if !a.rollSave(m[2], m[1]) {
			return false
		}
		a.struck, a.now.landing, a.now.stranger = true, m[3] != "", false
		return true
	}),
	says(`as a bonus action`, func(a *action, _ []string) bool { a.Cost = rules.BonusAction; return true }),
	says(`\(with advantage if the target is `+heldByMonster+`\)`, func(a *action, _ []string) bool {
		a.AgainstHeld = new(rules.WithAdvantage)
		return true
	}),

	says(`reach:? (\d+)<feet>`, func(a *action, m []string) bool { a.Reach = number(m[1]); return true }),
	says(`ranged?:? \d+(?:<feet>)?(?: ?/ ?\d+)?<feet>`, func(a *action, _ []string) bool { return a.Ranged }),
	says(`(one|an?|each) (?:`+sizeLimit+` )?<target>\b(?: (?:that )?<monster> can see)?`, (*action).aim),
	says(`within (\d+)<feet>(?: of (?:it|itself|the \pL+)\b)?(?: that <monster> can see)?`, func(a *action, m []string) bool {
		isReach := !a.struck && !strings.HasPrefix(a.now.rest, " of ")
		if isReach {
			a.Reach = number(m[1])
		}
		return isReach
	}),
	says(`<monster> \pL+s (?:the |all )?creatures `+heldByMonster, func(a *action, _ []string) bool {
		a.OnlyHeld = a.OnlyHeld || !a.struck
		return false // it strikes several at once
	}),

	says(`hit:|on a hit\b|if (?:the|that|this) attack hits`, func(a *action, _ []string) bool { return a.land(a.ToHit != nil) }),
	says(`failure:|on a fail(?:ure|ed save|ed saving throw)\b`, func(a *action, _ []string) bool {
		return a.land(a.Save != nil && !a.otherSave)
	}),
	says(`(?:success: |on a success(?:ful save)?, (?:it|the <target>|a <target>) takes )(?:only )?half(?: as much| the)?(?: <damage type>)? damage(?: only)?|`+
		`(?:or|and) half as much(?: damage)? on a success(?:ful (?:one|save))?`, func(a *action, m []string) bool {
		halves := a.Save != nil && !a.otherSave
		if halves {
			a.Save.Half, a.offTrack = true, a.offTrack || strings.Contains(m[0], ":")
			a.now.stranger = true // whatever follows befalls those who save
		}
		return halves
	}),
	says(`(?:[\pL ]+ )?(?:success|failures?|miss)(?: by \d+ or more)?:`, func(a *action, _ []string) bool { a.offTrack = true; return false }),

	says(`(?:plus |takes? |taking )?(?:an (?:extra|additional) )?(?:\d+ ?\((<dice>)\)|\(?(<dice>|\d+)\)?) ?(?:points of )?(<damage type>)( or <damage type>)? damage`, (*action).deal),
}

func (a *action) rollToHit(m []string) bool {
	if a.rolls() || a.holds() {
		a.ranOn = true
		return false
	}
	a.ToHit, a.Ranged = new(number(m[2])), m[1] == "ranged"
	return true
}

func (a *action) rollSave(ability, dc string) bool {
	if a.rolls() || a.holds() || a.otherSave {
		return false
	}
	a.Save = &rules.AttackSave{Save: rules.Save{Ability: abilityNamed(ability), DC: number(dc)}}
	return true
}

// borrowAttack takes the roll and the damage of the attack that is named.
func (a *action) borrowAttack(m []string) bool {
	other, found := a.body.attacks[noun(m[1])]
	if !found || a.rolls() {
		a.offTrack = true
		return false
	}
	a.ToHit, a.Damage, a.Reach, a.Ranged, a.AgainstHeld = other.ToHit, slices.Clone(other.Damage), other.Reach, other.Ranged, other.AgainstHeld
	return true
}

// aim reads the target line. Later on, the same words only name the target.
func (a *action) aim(m []string) bool {
	if a.struck {
		a.now.stranger = m[1] == "one" || m[1] == "each" || !mainClause.MatchString(a.now.rest) && m[2] != ""
		return !a.now.stranger && (m[2] == "" || a.provided(m[2], false))
	}
	if m[1] == "each" {
		a.leave()
	}
	if m[2] != "" {
		a.size, a.sizeSentence = new(rules.Size(m[2])), a.now.index
	}
	return true
}

// land starts the effects of the attack's own roll, if that is the one meant.
func (a *action) land(ownRoll bool) bool {
	a.struck, a.now.landing, a.offTrack = true, ownRoll, a.offTrack || !ownRoll
	return ownRoll
}

// deal adds damage to the attack, unless it may yet prove to be ongoing.
func (a *action) deal(m []string) bool {
	s := &a.now
	expression, err := dice.ParseAmount(m[1] + m[2])
	if err != nil || !a.affectsTarget() || strings.HasPrefix(strings.TrimLeft(s.rest, ", "), "if ") {
		return false
	}
	if !a.struck && a.ToHit != nil {
		a.land(true) // the word "Hit" was left out
	}
	if m[4] != "" {
		a.leave() // a choice of types, of which the first is kept
	}
	part := rules.DamagePart{Dice: rules.Amount{Expression: expression}, Type: m[3]}
	switch {
	case s.tie != untied || s.when != "" || s.inAddition || strings.HasPrefix(s.rest, " at "):
		s.damage = append(s.damage, part)
	case s.landing && !s.proviso:
		a.Damage = append(a.Damage, part)
	default:
		return false
	}
	return true
}
