package pf1e

import (
	"strings"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/importer"
	"github.com/clinch-rpg/clinch/internal/rules/d20"
	rules "github.com/clinch-rpg/clinch/internal/rules/pf1e"
)

var (
	// A figure is not the start of a die roll, or of a fraction with a point.
	leadingFigure = pattern(`^([+-]? ?\d+(?:,\d{3})*)(?:$|[^\dd.]|\.(?:\D|$))`)
	flatFooted    = pattern(`flat-? ?footed[: ]*(-?\d+)`)
	escapeArtist  = pattern(`escape artist\*?[: ]*(<bonus>)`)
	escapeVaries  = pattern(`escape artist[^,(]*\([^)]*\)`)
	plainSpeed    = pattern(`^\d+ ?(?:ft|feet)?\.?$`)

	unarmedDice = map[d20.Size]dice.Expression{
		d20.Fine: {Bonus: 1}, d20.Diminutive: {Bonus: 1}, d20.Tiny: {Bonus: 1}, d20.Small: dice.Plain(1, 2), d20.Medium: dice.Plain(1, 3),
		d20.Large: dice.Plain(1, 4), d20.Huge: dice.Plain(1, 6), d20.Gargantuan: dice.Plain(1, 8), d20.Colossal: dice.Plain(2, 6),
	}
)

func (m *monster) readFigures() {
	s := m.sheet
	if m.size == "" {
		m.Notef("No size and type were found, so it was taken as %s, and as a living creature.", s.Size)
	} else {
		s.Size = d20.Size(m.size)
	}
	s.UnarmedDamage.Expression = unarmedDice[s.Size]
	s.HitPoints = m.required(hitPoints, "hp 45 (6d10+12)")
	s.AC = new(m.required(armorClass, "AC 15, touch 12, flat-footed 13"))
	if base := figure(leadingFigure, m.fields[baseAttack]); base != nil {
		s.BaseAttack = *base
	} else {
		m.Notef("No Base Atk was found, so it was taken as %+d.", s.BaseAttack)
	}
	s.FlatFootedAC = figure(flatFooted, m.fields[armorClass])
	if s.FlatFootedAC == nil {
		m.Notef("No flat-footed AC was found, so it follows Dexterity.")
	}
	m.readScores()
	m.readSpeed()
	m.readEscapeArtist()
	for _, feature := range rules.Features {
		if m.hasFeat(strings.ReplaceAll(string(feature), "_", " ")) {
			s.Features = append(s.Features, feature)
		}
	}
}

func (m *monster) required(f field, example string) int {
	value := figure(leadingFigure, m.fields[f])
	if value == nil {
		m.Refusef("", "the stat block lacks a figure; give it with its label, as in %q", example)
	}
	return d20.Or(value, 0)
}

// hasFeat allows for the raised letters after a name, which are pasted as plain ones.
func (m *monster) hasFeat(name string) bool { return strings.Contains(m.fields[feats], name) }

func (m *monster) readScores() {
	row := scoreRow.FindStringSubmatch(m.fields[scores])
	if row == nil {
		m.Refusef("", `the stat block has no ability scores under its STATISTICS; copy all six, as in "Str 18, Dex 12, Con -, Int 2, Wis 11, Cha 6"`)
		return
	}
	for i, score := range []*int{&m.sheet.Strength, &m.sheet.Dexterity, &m.sheet.Constitution} {
		if printed := row[i+1]; !isDash(printed) {
			*score = number(printed)
		}
	}
}

// isDash is also true of nothing, which is what is left of a dash on a line of its own.
func isDash(value string) bool {
	before, _, _ := strings.Cut(value, "(")
	return strings.Trim(before, " -") == ""
}

func (m *monster) readSpeed() {
	printed := m.fields[speed]
	if printed == "" {
		m.Notef("No speed was found, so it was taken as %d feet.", m.sheet.Speed)
		return
	}
	m.sheet.Speed = d20.Or(figure(leadingFigure, printed), 0)
	if !plainSpeed.MatchString(printed) {
		m.Notef("Its speed is %d feet on land; the rest is left to the table: %s", m.sheet.Speed, importer.Cite(printed))
	}
}

func (m *monster) readEscapeArtist() {
	m.sheet.EscapeArtist = figure(escapeArtist, m.fields[skills])
	if m.sheet.EscapeArtist == nil && strings.Contains(m.fields[skills]+m.fields[racialModifiers], "escape artist") {
		m.Notef("No total is printed for Escape Artist, so it follows Dexterity, with no racial bonus.")
	}
	if varies := escapeVaries.FindString(m.fields[skills]); varies != "" {
		m.Notef("Its Escape Artist varies; check the one for grappling against %s", importer.Cite(varies))
	}
}
