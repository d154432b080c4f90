package importer

import (
	"regexp"
	"strings"
)

// Edition is a game whose stat blocks have an AC, hit points and six scores,
// as the fifth edition's do. Read as another's, they give a sheet that only looks right.
type Edition string

// Pathfinder is the only one of them that has a reader.
const Pathfinder Edition = "Pathfinder's first edition"

// editions are tried in order, as each shares the signs of some below it.
var editions = []struct {
	name Edition
	sign *regexp.Regexp
}{
	{"Starfinder", regexp.MustCompile(`\b[EK]AC\b[:\s]*\d+`)},
	{Pathfinder, regexp.MustCompile(`(?i)\bCM[BD]\b[:\s]*(?:[+-]?\d+|-?[;,\s]+CMD\b)`)},
	{"the third edition", regexp.MustCompile(`(?i)[,(]\s?touch\s\d+|\bflat-?\s?footed\s\d+|\bbase\s(?:atk|attack)(?:/grapple)?[:\s]*\+\d+`)},
	{"Pathfinder's second edition", regexp.MustCompile(`\bAC\s\d+[^;.]{0,80};\sFort\s[+-]\d+`)},
	{"a game with Fortitude and Reflex, such as the fourth edition", regexp.MustCompile(`(?i)\bfort(?:itude)?[: ]*[+-]? ?\d+[^.]{0,40}\bref(?:lex)?[: ]*[+-]? ?\d+`)},
	{"one of the first editions", regexp.MustCompile(`(?i)\bthac[0o]\b|\bno\. appearing\b`)},
}

// EditionOf returns the game that plain text is printed for, and the words that
// show it. Both are empty for the fifth edition, and for what is no stat block.
func EditionOf(text string) (_ Edition, sign string) {
	for _, edition := range editions {
		if sign := edition.sign.FindString(text); sign != "" {
			return edition.name, strings.Trim(SingleSpaced(sign), ",( ")
		}
	}
	return "", ""
}
