package encounter

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// RulesetView describes a game to clients.
type RulesetView struct {
	ID          string              `json:"id"`
	Name        string              `json:"name"`
	Description string              `json:"description"`
	Credit      string              `json:"credit"`
	Commands    []CommandView       `json:"commands"`
	Rolls       []string            `json:"rolls"`
	Choices     []engine.ChoiceName `json:"choices"`
	Conditions  []string            `json:"conditions"`
	Presets     []engine.Preset     `json:"presets"`
	FixedFields []string            `json:"fixed_fields"`
	Rules       []engine.Rule       `json:"rules"`
	Options     engine.Options      `json:"options"`
}

// CommandView describes a command to clients.
type CommandView struct {
	Type       string           `json:"type"`
	Summary    string           `json:"summary"`
	GameMaster bool             `json:"game_master"`
	Action     bool             `json:"action"`
	Outcomes   []engine.Outcome `json:"outcomes"`
}

// Referee returns the referee of a ruleset, if there is one by that id.
func (s *Service) Referee(id string) (engine.Referee, bool) {
	i := slices.IndexFunc(s.rulesets, func(r *engine.Ruleset) bool { return r.ID == id })
	if i < 0 {
		return engine.Referee{}, false
	}
	return engine.Referee{Ruleset: s.rulesets[i], Schemas: s.schemas}, true
}

// Rulesets returns a page of the games that Clinch referees.
func (s *Service) Rulesets(request paging.Request) (paging.Page[RulesetView], error) {
	views := make([]RulesetView, len(s.rulesets))
	for i, ruleset := range s.rulesets {
		var err error
		if views[i], err = describe(ruleset); err != nil {
			return paging.Page[RulesetView]{}, err
		}
	}
	return paging.ByPosition(slices.Values(views), request)
}

// Ruleset describes one game.
func (s *Service) Ruleset(id string) (RulesetView, error) {
	referee, ok := s.Referee(id)
	if !ok {
		return RulesetView{}, fault.Refuse(fault.NotFound, "There is no such ruleset; GET /v1/rulesets lists them.")
	}
	return describe(referee.Ruleset)
}

func describe(r *engine.Ruleset) (RulesetView, error) {
	defaults, err := r.NewOptions(jsondoc.OrEmpty(nil))
	view := RulesetView{
		ID: r.ID, Name: r.Name, Description: r.Description, Credit: r.Credit, Options: defaults,
		Rolls: r.AllRollNames(), Conditions: r.AllConditions(),
		Presets: append([]engine.Preset{}, r.Effects.Presets...), FixedFields: append([]string{}, r.Effects.Fixed...),
	}
	for _, move := range r.AllMoves() {
		about := move.About()
		view.Commands = append(view.Commands, CommandView{
			Type: about.Type, Summary: about.Summary, Outcomes: about.Outcomes,
			GameMaster: !about.Roles.Has(engine.Actor), Action: about.Action,
		})
	}
	view.Commands = append(view.Commands,
		CommandView{Type: engine.AnswerCommand, Summary: "Answer a prompt; the outcome is that of the waiting command.", Outcomes: []engine.Outcome{}},
		CommandView{Type: engine.UndoCommand, Summary: "Take back the latest command, or one that waits.", GameMaster: true, Outcomes: []engine.Outcome{engine.Done}},
	)
	for _, choice := range r.Choices {
		choice.Options = append([]string{}, choice.Options...)
		view.Choices = append(view.Choices, choice)
	}
	for _, rule := range r.AllRules() {
		rule.Rulings, rule.Base = append([]string{}, rule.Rulings...), append([]string{}, rule.Base...)
		view.Rules = append(view.Rules, rule)
	}
	return view, err
}
