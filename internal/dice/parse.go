package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

const accepted = "write it like 1d6, 2d10+3, d% or 1d8+1d4-1: dice and whole numbers joined by + or -, " +
	"where 4d6kh3 keeps the highest three and 2d20kl1 the lowest one"

// termPattern matches a sign and then dice, or a constant.
var termPattern = regexp.MustCompile(`^([+-]) ?(?:(\d{0,6}) ?d ?(\d{1,6}|%)(?: ?(k[hl]?) ?(\d{0,6}))?|(\d{1,6})) ?`)

// Text copied from a book may have a dash for its minus.
var dashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐", "-")

// Parse reads an expression that has dice, such as "2d10+3" or "4d6kh3".
func Parse(text string) (Expression, error) {
	e, err := ParseAmount(text)
	if err == nil && !e.HasDice() {
		return Expression{}, fmt.Errorf("%q has no dice; %s", text, accepted)
	}
	return e, err
}

// ParseAmount is Parse, but also takes a constant alone.
func ParseAmount(text string) (Expression, error) {
	rest := dashes.Replace(strings.ToLower(width.Fold.String(strings.Join(strings.Fields(text), " "))))
	if !strings.HasPrefix(rest, "+") && !strings.HasPrefix(rest, "-") {
		rest = "+" + rest
	}
	var e Expression
	var terms []pool
	for rest != "" {
		match := termPattern.FindStringSubmatch(rest)
		if match == nil {
			return Expression{}, fmt.Errorf("%q is not a dice expression; %s", text, accepted)
		}
		rest = rest[len(match[0]):]
		sign, count, sides, keeping, keep, constant := match[1], match[2], match[3], match[4], match[5], match[6]
		if constant != "" {
			e.Bonus += number(sign+constant, 0)
			continue
		}
		if len(terms) == maxPools {
			return Expression{}, fmt.Errorf("%q has too many groups of dice; the most is %d", text, maxPools)
		}
		p := pool{count: number(count, 1), sides: number(sides, 100), subtracted: sign == "-"}
		if p.keep = p.count; keeping != "" {
			p.keep = number(keep, 1)
			p.lowest = keeping == "kl" && p.keep < p.count
		}
		terms, e.pools = append(terms, p), e.pools+p.packed()
	}
	if why := excess(terms, e.Bonus); why != "" {
		return Expression{}, fmt.Errorf("%q %s", text, why)
	}
	return e, nil
}

// excess says which bound an expression's terms break, if any.
func excess(terms []pool, bonus int) string {
	count := 0
	for _, p := range terms {
		count += p.count
	}
	if count > MaxCount {
		return fmt.Sprintf("has %d dice; a roll takes 1 to %d", count, MaxCount)
	}
	for _, p := range terms {
		switch {
		case p.count < 1:
			return fmt.Sprintf("has 0 dice; a roll takes 1 to %d", MaxCount)
		case p.sides < 1 || p.sides > MaxSides:
			return fmt.Sprintf("has dice of %d sides; a die has 1 to %d", p.sides, MaxSides)
		case p.keep < 1 || p.keep > p.count:
			return fmt.Sprintf("keeps %d dice of %d; keep 1 to %d", p.keep, p.count, p.count)
		}
	}
	if size := max(bonus, -bonus); size > maxBonus {
		return fmt.Sprintf("adds or takes %d; the most is %d", size, maxBonus)
	}
	return ""
}

func number(digits string, otherwise int) int {
	n, err := strconv.Atoi(digits)
	if err != nil {
		return otherwise
	}
	return n
}
