package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

const (
	// Whatever its label, a bonus "to hit" is an attack roll.
	attackRollWords = `((?:melee|ranged)[\pL /-]{0,30}? attack(?: roll)?)[.:]? ?(<bonus>)(?: to hit)?|((?:[\pL/-]+ ){0,3}[\pL/-]+[.:] ?)?(<bonus>) to hit`
	sizeLimit       = `(<size>) or smaller`
	heldByMonster   = `(?:(?:that is |currently |already )?grappled by <monster>|(?:that )?<monster> (?:is (?:already )?grappling|has grappled))`
	// The word "damage" may be left out after dice in brackets.
	damageWords = `(?:\d+ ?\((<dice>)\) ?(?:points of )?(<damage type>)( or <damage type>)?(?: damage)?|` +
		`\(?(<dice>|\d+)\)? ?(?:points of )?(<damage type>)( or <damage type>)? damage)`
)

var attackRoll = pattern(`^(?:` + attackRollWords + `)`)

// attackPhrases tell how an attack is rolled, at whom, and for what damage.
var attackPhrases = []phrase{
	says(attackRollWords, (*action).rollToHit),
	says(`(?:<monster> )?makes (?:one|an?) ([\pL' -]+?)(?: attack)? against `, (*action).borrowAttack),
	says(`as a bonus action`, func(a *action, _ []string) bool { a.Cost = rules.BonusAction; return true }),
	says(`\(with advantage if the target is `+heldByMonster+`\)`, func(a *action, _ []string) bool {
		a.AgainstHeld = new(rules.WithAdvantage)
		return true
	}),

	says(`(?:or )?(?:ranged?:? \d+(?:<feet>)?(?: ?/ ?\d+)?|\d+(?:<feet>)? ?/ ?\d+)<feet>`, func(a *action, _ []string) bool {
		if !a.Ranged {
			a.leave() // it can be thrown too
		}
		return true
	}),
	says(`(reach:? )?(\d+)<feet>`, func(a *action, m []string) bool {
		isReach := m[1] != "" || a.ToHit != nil && !a.struck
		if isReach && (m[1] != "" || !a.Ranged) {
			a.Reach = number(m[2])
		}
		return isReach
	}),
	says(`<monster> (?:targets|picks|chooses|selects|grabs) `, func(a *action, _ []string) bool { return !a.struck && !a.rolls() }),
	says(`(one|an?|each|1) (?:`+sizeLimit+` )?<target>\b(?: (?:that )?<monster> can see)?`, (*action).aim),
	says(`within (\d+)<feet>(?: of (?:it|itself|the \pL+)\b)?(?: that <monster> can see)?`, func(a *action, m []string) bool {
		isReach := !a.struck && !strings.HasPrefix(a.now.rest, " of ")
		if isReach {
			a.Reach = number(m[1])
		}
		return isReach
	}),
	says(`<monster> \pL+s (?:the |all )?creatures `+heldByMonster, func(a *action, _ []string) bool {
		if !a.struck {
			a.OnlyHeld, a.AllHeld = true, true
		}
		return false // what it does with them is for the notes
	}),
	says(`hit:|on a hit\b|if (?:the|that|this) attack hits`, func(a *action, _ []string) bool {
		a.now.inProviso = strings.HasPrefix(a.now.rest, " and ")
		return a.land(a.ToHit != nil)
	}),

	says(`(?:plus |takes an (?:extra|additional) )(?:an (?:extra|additional) )?`+damageWords+` (?:if (?:the <target>|it) is|(?:to|against) an? <target>) `+heldByMonster,
		func(a *action, m []string) bool {
			part, ok := damagePart(m[1]+m[4], m[2]+m[5])
			ok = ok && a.affectsTarget() && a.now.gate == nil && !a.now.proviso
			if ok {
				a.HeldDamage = append(a.HeldDamage, part)
			}
			return ok
		}),
	says(`(plus |takes? |taking )?(an (?:extra|additional) |another )?`+damageWords, func(a *action, m []string) bool {
		if m[5]+m[8] != "" {
			a.leave() // a choice of types, of which the first is kept
		}
		return a.deal(m[3]+m[6], m[4]+m[7], m[2] != "")
	}),
	says(`loses \d+ \((<dice>)\) hit points(?: (?:due to|to|from) blood loss)?`, func(a *action, m []string) bool {
		return (a.now.when != "" || a.now.tie != untied) && a.deal(m[1], rules.Untyped, false)
	}),
}

func (a *action) rollToHit(m []string) bool {
	if a.rolls() || a.holds() {
		a.ranOn = true
		return false
	}
	label := m[1] + m[3]
	a.ToHit, a.Ranged = new(number(m[2]+m[4])), !strings.Contains(label, "melee") &&
		(strings.Contains(label, "ranged") || strings.HasPrefix(a.now.rest, ", range "))
	if strings.Contains(label, "spell") && !strings.Contains(label, "weapon") {
		a.CountsAs = []rules.Quality{rules.Magical}
	}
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
	a.borrowed = append(rules.Damage{}, other.Damage...)
	return true
}

// aim reads the target line. Later on, the same words only name the target.
func (a *action) aim(m []string) bool {
	if a.struck {
		a.now.stranger = m[1] != "a" && m[1] != "an" || !mainClause.MatchString(a.now.rest) && m[2] != ""
		return !a.now.stranger && (m[2] == "" || a.provided(m[2], false))
	}
	if m[1] == "each" && onCaptives.MatchString(a.now.rest) {
		a.AllHeld = true
	} else if m[1] == "each" && !a.AllHeld {
		a.leave()
	}
	if m[2] != "" {
		a.size = new(rules.Size(m[2]))
		a.MaxSize = a.size
	}
	return true
}

var onCaptives = pattern(`^ ` + heldByMonster + `(?:\.| must| takes| makes|,? and)`)

// land starts the effects of the attack's own roll, if that is the one meant.
func (a *action) land(ownRoll bool) bool {
	a.struck, a.now.landing, a.offTrack = true, ownRoll, a.offTrack || !ownRoll
	return ownRoll
}

func damagePart(amount, kind string) (rules.DamagePart, bool) {
	expression, err := dice.ParseAmount(amount)
	return rules.DamagePart{Dice: rules.Amount{Expression: expression}, Type: kind}, err == nil
}

// deal adds damage to the attack, unless it may yet prove to be ongoing.
func (a *action) deal(amount, kind string, extra bool) bool {
	s := &a.now
	part, ok := damagePart(amount, kind)
	if !ok || !a.affectsTarget() || strings.HasPrefix(strings.TrimLeft(s.rest, ", "), "if ") {
		return false
	}
	if !a.struck && a.ToHit != nil {
		a.land(true) // the word "Hit" was left out
	}
	restated := slices.IndexFunc(a.borrowed, func(p rules.DamagePart) bool { return p.Type == kind })
	switch {
	case s.tie != untied && !s.landing || s.when != "" || s.inAddition || strings.HasPrefix(s.rest, " at "):
		s.damage = append(s.damage, part)
	case s.ifHeld && extra && s.size == nil && s.gate == nil:
		a.HeldDamage, s.ifHeld = append(a.HeldDamage, part), s.conditions != nil
		s.stranger = true // whatever else follows is for captives only
	case !s.landing || s.gate != nil:
		return false
	case restated >= 0 && !extra:
		return a.borrowed[restated] == part
	case s.tie != untied:
		s.damage = append(s.damage, part)
	case s.proviso:
		return false
	default:
		a.Damage = append(a.Damage, part)
	}
	return true
}
