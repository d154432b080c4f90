package pf1e

import (
	"regexp"
	"strconv"
	"strings"
)

// terms are what patterns write in angle brackets. None captures.
var terms = strings.NewReplacer(
	"<size>", `(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)`,
	"<bonus>", `[+-] ?\d+`,
	"<amount>", `(?:\d+d\d+(?: ?[+-] ?\d+(?:d\d+)?)*|\d+)`,
	"<brackets>", `\(_*\)`, // in masked text
)

func pattern(source string) *regexp.Regexp { return regexp.MustCompile(terms.Replace(source)) }

// number reads a figure or a <bonus>. One too long for an int comes out as the largest, which no sheet takes.
func number(text string) int {
	value, _ := strconv.Atoi(strings.NewReplacer(" ", "", ",", "").Replace(text))
	return value
}

// figure is the number that a pattern's first group captures, or nil.
func figure(re *regexp.Regexp, text string) *int {
	if m := re.FindStringSubmatch(text); m != nil {
		return new(number(m[1]))
	}
	return nil
}

// masked has _ for each byte in brackets, where a label, a comma or a bonus
// means something else. A bracket that is never closed hides nothing.
func masked(text string) string {
	const deepest = 2
	mask := []byte(text)
	var open []int
	for i, c := range mask {
		switch last := len(open) - 1; {
		case c == '(':
			open = append(open[max(len(open)-deepest, 0):], i)
		case c == ')' && last >= 0:
			copy(mask[open[last]+1:], strings.Repeat("_", i-open[last]-1))
			open = open[:last]
		}
	}
	return string(mask)
}

var comma = pattern(`[,;]`)

// split cuts text at each separator outside brackets, and drops what is empty.
func split(text string, separator *regexp.Regexp) (items []string) {
	start := 0
	for _, cut := range append(separator.FindAllStringIndex(masked(text), -1), []int{len(text), len(text)}) {
		if item := strings.Trim(text[start:cut[0]], " ."); item != "" {
			items = append(items, item)
		}
		start = cut[1]
	}
	return items
}
