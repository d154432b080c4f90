package encounter

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// This file is the one filter that takes secrets out of states, prompts, events,
// rolls and grapples on their way to a caller.

// Viewer is a caller as a reader, who gets only what its seat may see.
type Viewer struct{ access.Caller }

// View is an encounter as one caller sees it.
type View struct {
	ID         uuid.UUID           `json:"id"`
	Name       string              `json:"name"`
	ExternalID *string             `json:"external_id"`
	CampaignID *uuid.UUID          `json:"campaign_id"`
	Ruleset    string              `json:"ruleset"`
	Status     string              `json:"status"`
	Version    int                 `json:"version"`
	LastSeq    int                 `json:"last_seq"`
	Round      int                 `json:"round"`
	Turn       *string             `json:"turn"`
	Grapples   []engine.HoldRecord `json:"grapples"`
	Prompts    []PromptView        `json:"prompts"`
	Warnings   []engine.Warning    `json:"warnings"`
	Dice       FairDice            `json:"dice"`
	Settings   engine.Settings     `json:"settings"`
	Metadata   json.RawMessage     `json:"metadata"`
	CreatedAt  time.Time           `json:"created_at"`
	UpdatedAt  time.Time           `json:"updated_at"`
	Combatants []CombatantView     `json:"combatants"`
	Options    engine.Options      `json:"options"`

	// DependsOnSeat is set when changing the caller's seat could change the
	// view, though not its version.
	DependsOnSeat bool `json:"-"`
}

// CombatantView is a combatant as one caller sees it.
type CombatantView struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Conditions []string `json:"conditions"`
	HasAction  bool     `json:"has_action"`
	engine.Vitals
	Sheet      engine.Sheet      `json:"sheet,omitempty"`
	Effects    []engine.Effect   `json:"effects,omitzero"`
	Initiative float64           `json:"initiative"`
	Dice       string            `json:"dice"`
	Choices    string            `json:"choices"`
	Defaults   map[string]string `json:"defaults,omitzero"`
	Team       *string           `json:"team"`
	Secret     bool              `json:"secret"`
	Hidden     bool              `json:"hidden"`
	Character  *string           `json:"character"`
	Metadata   json.RawMessage   `json:"metadata,omitempty"`
}

// PromptView is a prompt as one caller sees it.
type PromptView struct {
	engine.ShownPrompt
	CommandID int        `json:"command_id"`
	ExpiresAt *time.Time `json:"expires_at"`
}

// FairDice is the commitment to an encounter's seed, and in the end the seed.
type FairDice struct {
	Commitment string  `json:"commitment"`
	Seed       *string `json:"seed"`
	// Earlier has the seeds that a restore has replaced, oldest first.
	Earlier []FairDice `json:"earlier,omitempty"`
}

// ViewKey is the same only for viewers who get the same View of e. A game master's is
// its own, since some secrets belong to no combatant that a seat could control.
func (v Viewer) ViewKey(e *Encounter) string {
	seat := e.seated(v.Caller)
	key := strings.Join(slices.DeleteFunc(slices.Clone(e.EverSecret), func(id string) bool { return !seat.Controls(id) }), " ")
	return key + " " + strconv.FormatBool(v.Role == access.GameMaster) + " " + strconv.FormatBool(v.seesSeed(e))
}

// View returns the encounter without the secrets that the viewer may not see.
func (v Viewer) View(e *Encounter) View {
	v.Caller = e.seated(v.Caller)
	reader := v.controls()
	s := e.State.KnownTo(reader)
	view := View{
		ID: e.ID, Name: s.Name, ExternalID: s.ExternalID, Ruleset: e.Ruleset, Status: e.Status,
		Version: e.Version, LastSeq: e.LastSeq, Round: s.Round,
		Combatants: make([]CombatantView, len(s.Combatants)), Options: s.Options,
		Grapples: s.HoldRecords(),
		Prompts:  e.promptsFor(reader),
		Warnings: e.warnings(),
		Dice:     v.dice(e),
		Settings: s.Settings, Metadata: jsondoc.OrEmpty(s.Metadata),
		CreatedAt: e.CreatedAt, UpdatedAt: e.UpdatedAt,
		DependsOnSeat: !v.IsKey() && len(e.EverSecret) > 0,
	}
	for i, c := range s.Combatants {
		view.Combatants[i] = e.combatantFor(reader, c)
	}
	for i, record := range view.Grapples {
		view.Grapples[i] = e.referee.ShowHold(e.State, reader, record)
	}
	if e.CampaignID != uuid.Nil {
		view.CampaignID = &e.CampaignID
	}
	if turn := e.referee.Turns.Current(e.State); turn != nil && reader.Knows(turn) {
		view.Turn = &turn.ID
	}
	return view
}

func (e *Encounter) promptsFor(reader engine.Controls) []PromptView {
	prompts := []PromptView{}
	for _, w := range e.Waiting {
		for _, prompt := range w.PromptsKnownTo(reader, e.State) {
			prompts = append(prompts, PromptView{e.referee.ShowPrompt(e.Position, reader, prompt), w.ID(), e.expiry(prompt.ID)})
		}
	}
	return prompts
}

func (v Viewer) dice(e *Encounter) FairDice {
	if v.seesSeed(e) {
		return FairDice{e.Seed.Commitment(), new(e.Seed.Hex()), e.EarlierSeeds}
	}
	dice := FairDice{Commitment: e.Seed.Commitment()}
	for _, earlier := range e.EarlierSeeds {
		dice.Earlier = append(dice.Earlier, FairDice{Commitment: earlier.Commitment})
	}
	return dice
}

// The seed would give away every secret roll, and the sheets behind them.
func (v Viewer) seesSeed(e *Encounter) bool {
	return e.State.Ended && e.HistoryViewer(v.Caller).controlsUnless(func(Absence) bool { return true }).All(e.EverSecret)
}

func (e *Encounter) combatantFor(reader engine.Controls, of *engine.Combatant) CombatantView {
	view := CombatantView{
		ID: of.ID, Name: of.Name, Conditions: e.referee.ShownConditions(e.State, of), HasAction: e.referee.Turns.HasAction(e.State, of),
		Initiative: of.Initiative, Dice: of.Dice, Choices: of.Choices, Team: of.Team, Secret: of.Secret, Hidden: of.Hidden, Character: of.Character,
	}
	if reader.Sees(of) {
		view.Sheet, view.Metadata, view.Defaults = of.Sheet, jsondoc.OrEmpty(of.Metadata), of.Defaults
		view.Effects, view.Vitals = e.State.EffectsFor(reader, of), e.referee.Display.VitalsIn(e.State, of)
		if of.Defaults == nil {
			view.Defaults = noDefaults
		}
	}
	return view
}

var noDefaults = map[string]string{}

func (e *Encounter) expiry(promptID string) *time.Time {
	if deadline, ok := e.Deadlines[promptID]; ok {
		return &deadline
	}
	return nil
}

// controls is the viewer as the engine knows it.
func (v Viewer) controls() engine.Controls {
	if v.Role == access.GameMaster {
		return nil
	}
	return v.Controls
}

// HistoryViewer is a caller as a reader of the past, in which the ids of its
// combatants may have been others'.
type HistoryViewer struct {
	caller access.Caller
	stays  map[string]Stay
}

// HistoryViewer returns the caller as a reader of all up to this version.
func (e *Encounter) HistoryViewer(caller access.Caller) HistoryViewer {
	return HistoryViewer{e.withoutLatecomers(caller).Among(e.keepsSecretsOf), e.Stays}
}

// controlsUnless leaves out a combatant that has such an absence.
func (v HistoryViewer) controlsUnless(wasAway func(Absence) bool) engine.Controls {
	if v.caller.Role == access.GameMaster {
		return nil
	}
	return func(id string) bool {
		return v.caller.Controls(id) && !slices.ContainsFunc(v.stays[id].Absences, wasAway)
	}
}

func (v HistoryViewer) controlsAt(version int) engine.Controls {
	return v.controlsUnless(func(a Absence) bool { return a.From.Version < version && version <= a.To.Version })
}

// Event returns an event as the viewer reads it, unless it gets none.
func (v HistoryViewer) Event(event Event) (_ Event, ok bool) {
	event.Event, ok = event.For(v.controlsAt(event.Version))
	return event, ok
}

func (v HistoryViewer) roll(roll Roll) (_ Roll, ok bool) {
	roll.RollRecord, ok = roll.For(v.controlsAt(roll.Version))
	return roll, ok
}

func (v HistoryViewer) grapple(e *Encounter, g engine.HoldRecord) engine.HoldRecord {
	return e.referee.ShowHold(e.State, v.controlsUnless(func(a Absence) bool { return a.From.LastHold < g.ID && g.ID <= a.To.LastHold }), g)
}

func visible[T any](items []T, filter func(T) (T, bool)) []T {
	seen := make([]T, 0, len(items))
	for _, item := range items {
		if item, ok := filter(item); ok {
			seen = append(seen, item)
		}
	}
	return seen
}

// ChosenSeedWarning is the code of the warning that a seed was chosen.
const ChosenSeedWarning = "chosen_seed"

func (e *Encounter) warnings() []engine.Warning {
	warnings := append([]engine.Warning{}, e.State.Options.Warnings()...)
	if e.ChosenSeed {
		warnings = append(warnings, engine.Warning{Code: ChosenSeedWarning,
			Text: "This encounter's seed was chosen, so whoever knows it can foresee every roll. Leave seed out for real play."})
	}
	if e.Imported {
		warnings = append(warnings, engine.Warning{Code: "imported",
			Text: "This encounter was loaded from an archive. Its earlier history was not replayed or checked, and cannot be undone."})
	}
	return warnings
}
