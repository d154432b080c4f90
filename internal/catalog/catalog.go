// Package catalog lists the games that Clinch referees, describes each to clients,
// and finds its referee.
package catalog

import (
	"slices"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Catalog is the games, with the schemas that their input must fit.
type Catalog struct {
	Rulesets []*engine.Ruleset
	Schemas  engine.Schemas
}

// RulesetView describes a game to clients.
type RulesetView struct {
	ID           string          `json:"id"`
	Name         string          `json:"name"`
	Description  string          `json:"description"`
	Credit       string          `json:"credit"`
	Commands     []CommandView   `json:"commands"`
	Rolls        []string        `json:"rolls"`
	Choices      []ChoiceView    `json:"choices"`
	Conditions   []string        `json:"conditions"`
	DamageKinds  []string        `json:"damage_kinds"`
	Turns        bool            `json:"turns"`
	OptionFields []engine.Field  `json:"option_fields"`
	Presets      []engine.Preset `json:"presets"`
	FixedFields  []string        `json:"fixed_fields"`
	Rules        []engine.Rule   `json:"rules"`
	Options      engine.Options  `json:"options"`
}

// CommandView describes a command to clients.
type CommandView struct {
	Type       string           `json:"type"`
	Summary    string           `json:"summary"`
	GameMaster bool             `json:"game_master"`
	Action     bool             `json:"action"`
	Outcomes   []engine.Outcome `json:"outcomes"`
	Fields     []engine.Field   `json:"fields,omitempty"`
}

// ChoiceView describes a choice to clients.
type ChoiceView struct {
	engine.ChoiceName
	MayDefault bool `json:"may_default"`
}

// Referee returns the referee of a ruleset, or refuses the id as a request's /ruleset.
func (c Catalog) Referee(id string) (engine.Referee, error) {
	i := slices.IndexFunc(c.Rulesets, func(r *engine.Ruleset) bool { return r.ID == id })
	if i < 0 {
		return engine.Referee{}, fault.At("/ruleset", "name the game in ruleset; GET /v1/rulesets lists them")
	}
	return engine.Referee{Ruleset: c.Rulesets[i], Schemas: c.Schemas}, nil
}

// List returns a page of the games.
func (c Catalog) List(request paging.Request) (paging.Page[RulesetView], error) {
	page, err := paging.ByPosition(slices.Values(c.Rulesets), request)
	if err != nil {
		return paging.Page[RulesetView]{}, err
	}
	return paging.Convert(page, describe)
}

// Get describes one game.
func (c Catalog) Get(id string) (RulesetView, error) {
	referee, err := c.Referee(id)
	if err != nil {
		return RulesetView{}, fault.Refuse(fault.NotFound, "There is no such ruleset; GET /v1/rulesets lists them.")
	}
	return describe(referee.Ruleset)
}

func describe(r *engine.Ruleset) (RulesetView, error) {
	defaults, err := r.NewOptions(jsondoc.OrEmpty(nil))
	view := RulesetView{
		ID: r.ID, Name: r.Name, Description: r.Description, Credit: r.Credit, Options: defaults,
		Rolls: r.AllRollNames(), Conditions: r.AllConditions(), DamageKinds: r.DamageKinds,
		Turns: r.Turns.Start != nil, OptionFields: append([]engine.Field{}, r.Display.Options...),
		Presets: append([]engine.Preset{}, r.Effects.Presets...), FixedFields: append([]string{}, r.Effects.Fixed...),
	}
	for _, move := range r.AllMoves() {
		about := move.About()
		view.Commands = append(view.Commands, CommandView{
			Type: about.Type, Summary: about.Summary, Outcomes: about.Outcomes,
			GameMaster: !about.Roles.Has(engine.Actor), Action: about.Action, Fields: r.Display.Fields[about.Type],
		})
	}
	view.Commands = append(view.Commands,
		CommandView{Type: engine.AnswerCommand, Summary: "Answer a prompt; the outcome is that of the waiting command.", Outcomes: []engine.Outcome{}},
		CommandView{Type: engine.UndoCommand, Summary: "Take back the latest command, or one that waits.", GameMaster: true, Outcomes: []engine.Outcome{engine.Done}},
	)
	for _, choice := range r.Choices {
		choice.Options = append([]string{}, choice.Options...)
		view.Choices = append(view.Choices, ChoiceView{choice, choice.MayDefault()})
	}
	for _, rule := range r.AllRules() {
		rule.Rulings, rule.Base = append([]string{}, rule.Rulings...), append([]string{}, rule.Base...)
		view.Rules = append(view.Rules, rule)
	}
	return view, err
}
