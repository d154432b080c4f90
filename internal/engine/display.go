package engine

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Display is what a client needs to show a game that it does not know.
type Display struct {
	// Gauges starts with [Health]. TurnGauges, if set, adds what is left of a round.
	Gauges     func(Sheet) []Gauge
	TurnGauges func(s *State, c *Combatant) []Gauge
	// Stats lists the few figures that belong beside a name. Empty ones are dropped.
	Stats func(Sheet) []string
	// Hold is made by [LabelHolds].
	Hold func(fields json.RawMessage, holder Sheet) HoldLabel

	// Options are the game's options that a form can set. Fields has, by the type
	// of a command, those of its fields that a person fills in.
	Options []Field
	Fields  map[string][]Field
	// Words has what may be entered in each form of a roll that is no number.
	Words map[string][]Option

	Adjusters []Adjuster
	// Fold, if set, gives the heading under which a seldom used action is folded away.
	// Extras, if set, gives the optional fields of a command that could change its result.
	// Both must go by the actor's sheet, and by what is public.
	Fold   func(*State, Command) string
	Extras func(*State, Command) []Field
}

// Gauge is a quantity that a bar or a row of boxes can show.
type Gauge struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Value int    `json:"value"`
	Max   int    `json:"max"`
	// Wounds are what it has lost, gravest first.
	Wounds []Wound `json:"wounds,omitempty"`
	// OfTurn is set on those of [Display.TurnGauges].
	OfTurn bool `json:"of_turn,omitempty"`
}

// Wound is all the damage of one kind.
type Wound struct {
	Kind   string `json:"kind"`
	Amount int    `json:"amount"`
}

// Health is the id of every game's first gauge.
const Health = "health"

// Wounded returns the gauge of what wounds have left of a maximum.
func Wounded(id, name string, most int, wounds ...Wound) Gauge {
	left := most
	for _, wound := range wounds {
		left -= wound.Amount
	}
	return Gauge{ID: id, Name: name, Value: max(left, 0), Max: most, Wounds: wounds}
}

// Vitals are a sheet at a glance, and as secret.
type Vitals struct {
	Gauges []Gauge `json:"gauges,omitempty"`
	Stats  string  `json:"stats,omitempty"`
}

// Vitals describes a sheet outside a fight.
func (d *Display) Vitals(sheet Sheet) Vitals {
	stats := slices.DeleteFunc(d.Stats(sheet), func(stat string) bool { return stat == "" })
	return Vitals{d.Gauges(sheet), strings.Join(stats, " · ")}
}

// VitalsIn describes a combatant as its effects and the round leave it.
func (d *Display) VitalsIn(s *State, c *Combatant) Vitals {
	vitals := d.Vitals(c.Current())
	if d.TurnGauges != nil {
		for _, gauge := range d.TurnGauges(s, c) {
			gauge.OfTurn = true
			vitals.Gauges = append(vitals.Gauges, gauge)
		}
	}
	return vitals
}

// HoldLabel is a hold at a glance.
type HoldLabel struct {
	Label string `json:"label"`
	// Tight holds do more than keep their captive in place.
	Tight bool `json:"tight"`
}

// LabelFields are the names of a [HoldLabel]'s fields.
var LabelFields = []string{"label", "tight"}

// LabelHolds returns a [Display.Hold] for a game whose [HoldState.Fields] are an F.
// The label cannot leak: the fields that its reader may not see are zero, and
// holder is nil unless its sheet may be seen.
func LabelHolds[F any](label func(fields F, holder Sheet) HoldLabel) func(json.RawMessage, Sheet) HoldLabel {
	return func(doc json.RawMessage, holder Sheet) HoldLabel {
		var fields F
		_ = json.Unmarshal(doc, &fields) // the game has written them
		return label(fields, holder)
	}
}

// ShowHold is [Ruleset.HoldFor], with a [HoldLabel] among the record's fields.
func (r *Ruleset) ShowHold(s *State, reader Controls, record HoldRecord) HoldRecord {
	record = r.HoldFor(reader, record)
	var sheet Sheet
	if holder := s.Combatant(record.Holder); holder != nil && reader.Sees(holder) {
		sheet = holder.Current()
	}
	// An imported record may bring a label of its own.
	fields := jsondoc.AsObject(jsondoc.OrEmpty(record.Fields)).Without(LabelFields...)
	record.Fields, _ = jsondoc.Flatten(r.Display.Hold(fields, sheet), fields) // it is an object
	return record
}

// ShownPrompt is a prompt with all that a client needs to answer it.
type ShownPrompt struct {
	Prompt
	Words       []Option     `json:"words,omitempty"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
}

// ShowPrompt returns an open prompt as one reader gets it.
func (r Referee) ShowPrompt(at Position, reader Controls, prompt Prompt) ShownPrompt {
	shown := ShownPrompt{Prompt: prompt.For(reader)}
	for _, form := range shown.Accepts {
		shown.Words = append(shown.Words, r.Display.Words[form]...)
	}
	// These go by sight and not by seat, so that readers who see alike share a view.
	if shown.Options != nil && reader.Sees(at.State.Combatant(prompt.Combatant)) {
		shown.Adjustments = r.Adjustments(at, nil, Command{Prompt: prompt.ID})
	}
	return shown
}

// Field is something for a person to fill in.
type Field struct {
	Name     string    `json:"name"`
	Label    string    `json:"label"`
	Kind     FieldKind `json:"kind"`
	Required bool      `json:"required,omitempty"`
	// Default says in words what leaving it out means.
	Default string `json:"default,omitempty"`
	// Options are those of a choice. A flag that is On holds unless it is sent as false.
	Options []Option `json:"options,omitempty"`
	On      bool     `json:"on,omitempty"`
}

// FieldKind is the type of a field's value.
type FieldKind string

// The kinds of field.
const (
	NumberField FieldKind = "number"
	TextField   FieldKind = "text"
	FlagField   FieldKind = "flag"
	ChoiceField FieldKind = "choice"
)

// Named returns options whose labels are their ids, as words.
func Named[ID ~string](ids ...ID) (options []Option) {
	for _, id := range ids {
		options = append(options, Option{string(id), Title(string(id))})
	}
	return options
}

// Title writes an id such as "break_free" as "Break free".
func Title(id string) string {
	if id == "" {
		return ""
	}
	return strings.ToUpper(id[:1]) + strings.ReplaceAll(id[1:], "_", " ")
}
