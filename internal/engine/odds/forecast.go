package odds

import (
	"errors"
	"math/big"
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
)

// Forecast is where a plan leads.
type Forecast struct {
	Rounds []RoundForecast `json:"rounds"`
	Accuracy
	// Warnings are those of the options that the forecast rests on.
	Warnings []engine.Warning `json:"warnings,omitempty"`
}

// Accuracy is how far chances can be trusted.
type Accuracy struct {
	Method string `json:"method"`
	// Margin is the half-width of a 95% interval around each chance.
	Margin float64 `json:"margin"`
}

// The values of [Accuracy.Method].
const (
	Exact   = "exact"
	Sampled = "sampled"
)

// RoundForecast is the position once every turn of a round has ended.
type RoundForecast struct {
	Round      int                 `json:"round"`
	Combatants []CombatantForecast `json:"combatants"`
	Teams      []TeamForecast      `json:"teams"`

	// allDown has the chance for each of a survey's sides.
	allDown []float64
}

// CombatantForecast is how one combatant may stand by then.
type CombatantForecast struct {
	ID         string  `json:"id"`
	MeanDamage float64 `json:"mean_damage"`
	// Free is the chance of being in nobody's hold, and not down.
	Free       float64           `json:"free"`
	Conditions []ConditionChance `json:"conditions"`
}

// ConditionChance is the chance of having one condition.
type ConditionChance struct {
	Condition string `json:"condition"`
	Chance
}

// TeamForecast is the chance that all of a team is down.
type TeamForecast struct {
	Team string  `json:"team"`
	Down float64 `json:"down"`
}

var errForecastTooLarge = fault.Refuse(TooLarge,
	`This forecast would take more than %d steps to work out exactly; send "estimate": true, or ask for fewer rounds.`, MaxSteps)

// Forecast works out a plan that [Plan.Covers] has accepted for the same state.
// A mistake in it is worded for the asker.
func (p Plan) Forecast(budget *Budget, referee engine.Referee, s *engine.State, asker engine.Controls) (Forecast, error) {
	names, teams := wholeTeams(s, p.covered(s))
	f, err := p.follow(budget, referee, s, asker, survey{teams, referee.AllConditions()})
	for i := range f.Rounds {
		round := &f.Rounds[i]
		for j, name := range names {
			round.Teams = append(round.Teams, TeamForecast{name, round.allDown[j]})
		}
	}
	return f, err
}

// wholeTeams returns the teams whose members are all covered.
func wholeTeams(s *engine.State, covered []string) (names []string, teams [][]string) {
	for _, first := range s.Combatants {
		if first.Team == nil || slices.Contains(names, *first.Team) {
			continue
		}
		var team []string
		for _, c := range s.Combatants {
			if first.SidesWith(c) {
				team = append(team, c.ID)
			}
		}
		if !slices.ContainsFunc(team, func(id string) bool { return !slices.Contains(covered, id) }) {
			names, teams = append(names, *first.Team), append(teams, team)
		}
	}
	return names, teams
}

// follow takes a survey of each round: exactly, or by sampling if it must and may.
func (p Plan) follow(budget *Budget, referee engine.Referee, s *engine.State, asker engine.Controls, wanted survey) (Forecast, error) {
	var scripts []*script
	for _, g := range p.groups(s) {
		sc, err := p.script(referee, g, asker)
		if err != nil {
			return Forecast{}, err
		}
		scripts = append(scripts, sc)
	}
	if !p.Sample {
		switch byGroup, err := workOut(budget, scripts, wanted); {
		case err == nil:
			return gather(s, byGroup, Accuracy{Method: Exact}), nil
		case !errors.Is(err, errTooLarge):
			return Forecast{}, err
		case !p.Estimate:
			return Forecast{}, errForecastTooLarge
		}
	}
	byGroup, fights, err := sample(budget.ctx, scripts, wanted)
	if err != nil {
		return Forecast{}, err
	}
	return gather(s, byGroup, Accuracy{Sampled, marginOf(fights)}), nil
}

// gather joins the groups' censuses, which are independent of each other.
func gather(s *engine.State, byGroup [][]*census, accuracy Accuracy) Forecast {
	f := Forecast{Accuracy: accuracy, Warnings: s.Options.Warnings()}
	byRound := make([][]*census, len(byGroup[0]))
	for _, censuses := range byGroup {
		for i, c := range censuses {
			byRound[i] = append(byRound[i], c)
		}
	}
	ids := s.IDs()
	for i, censuses := range byRound {
		round := RoundForecast{Round: s.Round + i, Teams: []TeamForecast{}}
		for _, c := range censuses {
			round.Combatants = append(round.Combatants, c.report(f.Method)...)
		}
		slices.SortFunc(round.Combatants, func(a, b CombatantForecast) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
		for side := range censuses[0].sides {
			all := big.NewRat(1, 1)
			for _, c := range censuses {
				all.Mul(all, c.share(&c.allDown[side]))
			}
			round.allDown = append(round.allDown, rounded(all))
		}
		f.Rounds = append(f.Rounds, round)
	}
	return f
}
