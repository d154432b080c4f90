package dnd5e

import (
	"regexp"
	"strings"

	"github.com/clinch-rpg/clinch/internal/importer"
)

var otherGames = []struct {
	sign *regexp.Regexp
	name string
}{
	{pattern(`(?i)\bCM[BD]\b[: ]*[+-]?\d+`), "Pathfinder's first edition"},
	{pattern(`(?i)[,(] ?touch \d+|\bflat-? ?footed \d+|\bbase (?:atk|attack)(?:/grapple)?[: ]*\+\d+`), "Pathfinder or the third edition"},
	{pattern(`(?i)\bfort(?:itude)?[: ]*[+-]? ?\d+[^.]{0,40}\bref(?:lex)?[: ]*[+-]? ?\d+`), "a game with Fortitude and Reflex, such as Pathfinder or the fourth edition"},
	{pattern(`(?i)\bthac[0o]\b|\bno\. appearing\b`), "one of the first editions"},
}

// refuseOtherGames reports whether it did. Their stat blocks have an AC, hit
// points and six scores too, and would give a sheet that only looks right.
func refuseOtherGames(text string, r *importer.Report) bool {
	for _, game := range otherGames {
		if sign := game.sign.FindString(text); sign != "" {
			r.Refusef("", "the stat block is for %s, as %s shows; send a fifth-edition one", game.name, importer.Quote(strings.Trim(sign, ",( ")))
			return true
		}
	}
	return false
}
