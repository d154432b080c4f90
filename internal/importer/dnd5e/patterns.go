package dnd5e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
	rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"
)

var numberWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}

// terms are what patterns write in angle brackets. None captures.
var terms = strings.NewReplacer(
	"<size>", anyOf(rules.Sizes),
	"<ability>", anyOf(rules.Abilities),
	"<damage type>", anyOf(rules.DamageTypes),
	"<condition>", anyOf(rules.ConditionImmunities),
	"<count>", `(?:\d+|`+anyOf(numberWords)+`)`,
	"<bonus>", `[+-] ?\d+`,
	"<dice>", `\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?)*`,
	"<feet>", ` ?(?:feet|foot|ft\b\.?|')`,
	"<target>", `(?:target|creature)`,
	// A block calls its monster by any part of its name, or by another.
	"<monster>", `(?:(?:the|this|an?) [\pL'-]+(?: [\pL'-]+){0,2}?|[\pL'-]+)`,
)

func pattern(source string) *regexp.Regexp { return regexp.MustCompile(terms.Replace(source)) }

func anyOf[T ~string](words []T) string {
	choices := make([]string, len(words))
	for i, word := range words {
		choices[i] = string(word)
	}
	return "(?:" + strings.Join(choices, "|") + ")"
}

// number reads a <count> or a <bonus>. One too long for an int comes out as
// the largest, which no sheet takes.
func number(text string) int {
	if i := slices.Index(numberWords, text); i >= 0 {
		return i + 1
	}
	value, _ := strconv.Atoi(strings.ReplaceAll(text, " ", ""))
	return value
}

// optionalNumber reads a figure that a stat block need not have.
func optionalNumber(figure string) *int {
	if figure == "" {
		return nil
	}
	return new(number(strings.ReplaceAll(figure, ",", "")))
}

// group returns what a pattern's first group captures, or nothing.
func group(re *regexp.Regexp, text string) string {
	if match := re.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// abilityNamed takes a name or its first three letters.
func abilityNamed(name string) rules.Ability {
	short := importer.Clip(strings.ReplaceAll(name, " ", ""), 3)
	return rules.Abilities[slices.IndexFunc(rules.Abilities, func(a rules.Ability) bool { return strings.EqualFold(string(a[:3]), short) })]
}
