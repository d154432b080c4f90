package dnd5e

import (
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

var labels = importer.NewLabels(inAnyCase, map[field]string{
	armorClass:          `armou?r\sclass|ac`,
	hitPoints:           `hit\spoints|hp`,
	speed:               `speed`,
	savingThrows:        `saving\sthrows|saves`,
	skills:              `skills`,
	vulnerabilities:     `(?:damage\s)?vulnerabilit(?:ies|y)|vulnerable(?:\sto)?`,
	resistances:         `(?:damage\s)?resistances?|resistant(?:\sto)?|resists?`,
	conditionImmunities: `condition\simmunit(?:ies|y)`,
	immunities:          `(?:damage\s)?immunit(?:ies|y)|immune(?:\sto)?`,
	challenge:           `challenge(?:\srating)?|cr`,
	proficiency:         `proficiency(?:\sbonus)?|pb`,
	otherField:          `initiative|senses|passive\sperception|languages?|gear|habitat|treasure|environments?|source|alignment|xp|size|type|mod\ssave`,
})

func inAnyCase(words string) string { return "(?i)" + words }

const (
	firstFigure   = `(?:armou?r\sclass|ac|hit\spoints|hp)[.:\s]*\d`
	anySize       = `(?:<size>|titanic|colossal)`
	creatureTypes = `(?:swarm|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)`
)

var (
	figureOnItsLine = pattern(`(?im)^` + firstFigure)
	figureAnywhere  = pattern(`(?i)\b` + firstFigure)
	sizeLine        = pattern(`(?im)(?:^(?:size[.:\s]+)?` + anySize + `\b|\b` + anySize + ` (?:or <size> )?` + creatureTypes + `).*`)
	nextBlock       = pattern(`(?im)^.*\n+<size> .*\n+(?:.*\n+)?` + firstFigure)
	// Sites put badges and sources between a monster's name and its size.
	notAName = pattern(`(?i)^\PL*$|\.$|^(?:legacy|learn more|source|type|alignment|cr|challenge|attributes)\b|\b(?:p|pg|page)\b\W*\d`)
	badge    = pattern(`^(?i:title|name): ?| Legacy\b.*|[ ,(-]+(?:CR|Challenge(?: Rating)?):? ?\d.*`)
	// Some layouts give these a line each, among the other fields.
	kindLine = pattern(`(?im)^(?:size|type)\b[.:\s]+.*`)
)

// fromText finds the parts of a pasted stat block. It returns nil if the text
// is not one, or is another game's.
func fromText(pasted string, r *importer.Report) *statBlock {
	text := importer.Plain(pasted)
	if other, _ := importer.EditionOf(text); other != "" {
		return nil
	}
	figure := figureOnItsLine.FindStringIndex(text)
	if figure == nil {
		if figure = figureAnywhere.FindStringIndex(text); figure == nil {
			return nil
		}
	}
	if next := nextBlock.FindStringIndex(text[figure[1]:]); next != nil {
		r.Notef("The text has more than one stat block, and only the first was read.")
		text = text[:figure[1]+next[0]]
	}
	start := figure[0]
	if sizes := sizeLine.FindAllStringIndex(text[:start], -1); sizes != nil {
		start = sizes[len(sizes)-1][0]
	}

	above := splitLines(text[:start])
	head, below := splitHead(splitLines(text[start:]))
	b := &statBlock{kind: text[start:figure[0]], fields: readFields(head)}
	if len(b.fields) < 2 {
		return nil
	}
	b.kind += strings.Join(kindLine.FindAllString(text[figure[0]:], 2), " ")
	b.fields[legendaryUses] = legendaryCount.FindString(importer.SingleSpaced(text))
	// Roll20 prints the figures last.
	if first := slices.IndexFunc(above, line.isHeading); first >= 0 && !slices.ContainsFunc(below, line.isHeading) {
		// It has a banner over the name, which it may print again over the size.
		top, last := above[:first], above[len(above)-1]
		if i := slices.IndexFunc(top, func(l line) bool { return l.text == last.text }); i >= 0 {
			top = top[:i+1]
		}
		above, below = top, above[first:]
	}
	b.name, b.entries = readName(above, r), readEntries(below)
	return b
}

func readName(above []line, r *importer.Report) string {
	for _, l := range slices.Backward(above) {
		if name := importer.FitName(badge.ReplaceAllString(l.text, "")); !notAName.MatchString(name) {
			return name
		}
	}
	r.Notef(`No name stands above the size and type, so the name is "Unnamed".`)
	return "Unnamed"
}

var lastField = pattern(`(?i)(?:^|\s)(?:challenge|cr)\b[a-z.: ]*(?:\d|$)`)

// splitHead parts the labelled fields from the entries below them.
func splitHead(lines []line) (head string, below []line) {
	end := slices.IndexFunc(lines, line.isHeading)
	if end < 0 {
		end = len(lines)
	}
	// The 2014 layout has no heading over its traits.
	last := slices.IndexFunc(lines[:end], func(l line) bool { return lastField.MatchString(l.text) })
	for i := last + 1; i < end; i++ {
		_, named := nameAt(lines[i:], true)
		if named || last >= 0 && nameAlone.MatchString(lines[i].text) && !lines[i].isField() {
			end = i
		}
	}
	head, below = joined(lines[:end]), lines[end:]
	// Text copied across two columns can have its last fields further down.
	if last < 0 {
		for _, l := range below {
			if l.isField() {
				head += " " + l.text
			}
		}
		below = slices.DeleteFunc(below, line.isField)
	}
	return head, below
}

func (l line) isField() bool {
	return l.opens && l.text[0] < 'a' && labels.Leading(l.text) != "" && !l.endsSentence()
}

// readFields keeps the first field of each label.
func readFields(head string) map[field]string {
	fields := map[field]string{}
	head = "Alignment " + head // so that whatever comes first is in a field too
	found := labels.In(head)
	for i, label := range found {
		field, value := label.Field, head[label.End:]
		if i+1 < len(found) {
			value = head[label.End:found[i+1].Start]
		}
		// The ability scores have no label, and may follow any field.
		if scores := scoresStart.FindStringIndex(value); scores != nil && fields[abilityScores] == "" && (field != savingThrows || scores[0] > 0) {
			value, fields[abilityScores] = value[:scores[0]], value[scores[0]:]
		}
		if _, seen := fields[field]; !seen && field != otherField {
			fields[field] = strings.TrimSpace(value)
		}
	}
	return fields
}
