package rulestest

import (
	"maps"
	"slices"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/engine"
)

// Setup is one part of a starting position. Parts take briefs: JSON objects
// that may leave out their quotes and outer braces. A later brief replaces the
// fields that it names, so a test can amend a shared position.
type Setup func(*plan)

type plan struct {
	options, settings Object
	fighters          []*fighter
	schemas           engine.Schemas
}

type fighter struct {
	id            string
	sheet, traits Object
}

func (p *plan) fighter(id string) *fighter {
	if i := slices.IndexFunc(p.fighters, func(f *fighter) bool { return f.id == id }); i >= 0 {
		return p.fighters[i]
	}
	f := &fighter{id: id, sheet: Object{}, traits: Object{"id": Encode(id)}}
	p.fighters = append(p.fighters, f)
	return f
}

// Fighter adds a combatant with this sheet, or amends its sheet.
func Fighter(id string, sheet ...string) Setup {
	return func(p *plan) {
		f := p.fighter(id)
		for _, brief := range sheet {
			maps.Copy(f.sheet, Brief(brief))
		}
	}
}

// Traits sets a combatant's fields outside its sheet: "secret: true, dice: manual".
func Traits(id, brief string) Setup {
	return func(p *plan) { maps.Copy(p.fighter(id).traits, Brief(brief)) }
}

// Options sets the ruleset's options.
func Options(brief string) Setup { return func(p *plan) { maps.Copy(p.options, Brief(brief)) } }

// Settings sets the table's settings.
func Settings(brief string) Setup { return func(p *plan) { maps.Copy(p.settings, Brief(brief)) } }

// Schemas stands in for the contract's sheets and options, for a game that is
// not in it.
func Schemas(schemas engine.Schemas) Setup { return func(p *plan) { p.schemas = schemas } }

// All makes one part of several.
func All(parts ...Setup) Setup {
	return func(p *plan) {
		for _, part := range parts {
			part(p)
		}
	}
}

// New starts a fight.
func New(t T, ruleset *engine.Ruleset, parts ...Setup) *Table {
	t.Helper()
	table, err := Start(t, ruleset, parts...)
	if err != nil {
		t.Fatalf("the fight cannot start: %v", err)
	}
	return table
}

// Start is New for a position that may be refused.
func Start(t T, ruleset *engine.Ruleset, parts ...Setup) (*Table, error) {
	t.Helper()
	p := plan{options: Object{}, settings: Object{}, schemas: theContract()}
	All(parts...)(&p)
	draft := engine.Draft{Options: Encode(p.options), Settings: Encode(p.settings)}
	for _, f := range p.fighters {
		f.traits["sheet"] = Encode(f.sheet)
		draft.Combatants = append(draft.Combatants, Encode(f.traits))
	}
	return open(t, engine.Referee{Ruleset: ruleset, Schemas: p.schemas}, draft, dice.SeedFrom(""))
}

func open(t T, referee engine.Referee, draft engine.Draft, seed dice.Seed) (*Table, error) {
	t.Helper()
	input := struct {
		Ruleset string `json:"ruleset"`
		engine.Draft
	}{referee.ID, draft}
	if err := referee.Schemas.Check("EncounterInput", Encode(input)); err != nil {
		return nil, err
	}
	state, err := referee.Start(draft)
	if err != nil {
		return nil, err
	}
	table := &Table{Referee: referee, Position: engine.Position{State: state}, t: t, draft: draft, seed: seed}
	table.checkState(state)
	return table, nil
}

func theContract() *contract.Contract { return must(contract.Load()) }
