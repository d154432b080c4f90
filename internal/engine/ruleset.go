package engine

import (
	"encoding/json"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Ruleset is one game. The engine adds the game master's commands and free rolls.
type Ruleset struct {
	ID, Name, Description, Credit string

	// Rules are the game's own, in the order of its source. One with the id of a
	// common rule takes its place. Without lists the common rules that do not apply.
	Rules   []Rule
	Without []string
	// Moves include next_round, pass, declare, release and set_hold.
	Moves []AnyMove
	// RollNames and Choices are all that the moves roll and ask between them.
	RollNames []string
	Choices   []ChoiceName
	// Unmodified are the rolls that take no modifier.
	Unmodified []string
	// EntryForms are the ways to enter a roll, besides faces and total.
	EntryForms []string
	// Values narrows a field of a command, by its name, where other games have more.
	Values map[string][]string
	// Precedence orders the game's refusals, from after actor_down to before
	// those that force lifts.
	Precedence []fault.Code
	// UsualRoll is the expression that the list of actions offers to roll.
	UsualRoll string

	Turns    Turns
	Holds    Holds
	Effects  Effects
	Tactics  Tactics
	Display  Display
	Handover Handover

	// Conditions are all that ConditionsOf can report. The engine adds holding
	// and held.
	Conditions   []string
	ConditionsOf func(s *State, c *Combatant) []string
	// ConditionWords has, for a condition whose name cannot follow "is now",
	// words that can.
	ConditionWords map[string]string
	// DownWords, if set, may say otherwise why a sheet that is down cannot act, to follow "is".
	DownWords func(Sheet) string
	// ConditionRule is cited when a sheet's conditions change.
	ConditionRule string

	// NewSheet and NewOptions read a document that fits the game's schema,
	// fill in defaults, and refuse what a schema cannot. Both must give back
	// an equal value when they read the JSON of their own result. Stored
	// states load through them too, so they may never come to refuse more.
	NewSheet   func(doc json.RawMessage) (Sheet, error)
	NewOptions func(doc json.RawMessage) (Options, error)
	// CompletePatch, if set, may add to a patch of a sheet, or refuse it.
	CompletePatch func(old Sheet, patch jsondoc.Object) error
	// SheetPreferences are the fields of a sheet that its player may always patch.
	SheetPreferences []string
	// CheckSettings, if set, refuses settings that the game has no rule for.
	CheckSettings func(Settings) error
	// Closing, if set, ends what the game must as the encounter does.
	Closing func(p *Play)
	// AfterScene returns a copy of a sheet without what lasts only for one fight.
	AfterScene func(Sheet) Sheet

	// DamageKinds are the kinds that Hurt and Heal take, and Play.Harm records.
	// The first is the one to use if nobody says.
	DamageKinds []string
	// Hurt and Heal are the game master's, from outside the fight.
	Hurt, Heal func(p *Play, target *Combatant, kind string, amount int)
	// CanHeal, if set, notes reasons to refuse to heal the target.
	CanHeal func(c *Check)
	// Altered follows each [Play.Alter], to end what a combatant can no longer
	// keep up.
	Altered func(p *Play, c *Combatant)
}

// Turns is how a game shares out time. It keeps its counts in [Marks], and its
// moves check and spend their own costs.
type Turns struct {
	// Current returns whose turn it is, or nil.
	Current   func(s *State) *Combatant
	HasAction func(s *State, c *Combatant) bool
	// Join, if set, marks a combatant who is about to join s.
	Join func(s *State, c *Combatant)
	// CanAct, if set, notes reasons to refuse any command of the actor's.
	CanAct func(c *Check)
	// Settle, if set, follows every command's rule once nothing else waits, to
	// end and start turns. If it waits, the command claims everyone.
	Settle func(p *Play)
	// Rolls are those that Settle can make, and so any command.
	Rolls Names
	// Stage, Start and End are set by a game in which something happens as a turn
	// starts or ends, so that a forecast can give turns in the order of its plan.
	Stage      func(c *Combatant) TurnStage
	Start, End func(p *Play, c *Combatant)
}

// Holds is what a game knows about holds.
type Holds struct {
	// Read reads the JSON of a [HoldState].
	Read func(doc json.RawMessage) (HoldState, error)
	// Check refuses a hold that play could not have brought about.
	Check func(s *State, hold *Hold) error
	// SecretFields are those of [HoldState.Fields] that belong to its owners.
	SecretFields []string
	// Strength, if set, is the number whose odds are given for each hold.
	Strength func(hold *Hold) int
	// Ended, if set, follows the end of any hold.
	Ended func(p *Play, hold *Hold, how Ending)
	// Tied and Untie are set by a game in which something such as a rope restrains
	// with nobody holding on, so that separate frees from that too.
	Tied  func(c *Combatant) bool
	Untie func(p *Play, c *Combatant)
}

// Options are a ruleset's settings for one encounter. They are never changed in
// place, and are pointers, so that they can be compared for identity.
type Options interface {
	Warnings() []Warning
}

// Warning is something that a group should know about its encounter.
type Warning struct {
	Code string `json:"code"`
	Text string `json:"text"`
}

// ChoiceName describes a choice that a game's rules may ask for.
type ChoiceName struct {
	Name string `json:"name"`
	// Options is empty when the options are combatant ids.
	Options []string `json:"options"`
	// GameMaster is set when no player may make the choice.
	GameMaster bool `json:"-"`
	// Modifier is set for a choice that brings a bonus from outside the fight.
	// It takes the permission that a modifier does, and has no lasting default.
	Modifier bool `json:"-"`
}

// MayDefault reports whether a combatant may have a standing answer.
func (c ChoiceName) MayDefault() bool { return !c.GameMaster && !c.Modifier }

// AllRules returns the common rules that apply, and then the game's.
func (r *Ruleset) AllRules() []Rule {
	dropped := slices.Concat(r.Without, pluck(r.Rules, func(rule Rule) string { return rule.ID }))
	common := slices.DeleteFunc(slices.Clone(commonRules), func(rule Rule) bool { return slices.Contains(dropped, rule.ID) })
	return append(common, r.Rules...)
}

// AllMoves returns the game's commands and then the engine's.
func (r *Ruleset) AllMoves() []AnyMove { return slices.Concat(r.Moves, ownMoves) }

// AllRollNames returns the game's roll names and that of a free roll.
func (r *Ruleset) AllRollNames() []string { return append(slices.Clip(r.RollNames), freeRoll) }

// AllConditions returns every condition that ShownConditions can report.
func (r *Ruleset) AllConditions() []string {
	return slices.Concat([]string{"holding", "held"}, r.Conditions)
}

// ShownConditions lists the status icons that a tabletop should show for c.
func (r *Ruleset) ShownConditions(s *State, c *Combatant) []string {
	conditions := []string{}
	if s.isHolding(c) {
		conditions = append(conditions, "holding")
	}
	if s.IsHeld(c) {
		conditions = append(conditions, "held")
	}
	return append(conditions, r.ConditionsOf(s, c)...)
}

// Move returns the command of this type, or nil.
func (r *Ruleset) Move(commandType string) AnyMove {
	for _, moves := range [][]AnyMove{r.Moves, ownMoves} {
		for _, move := range moves {
			if move.About().Type == commandType {
				return move
			}
		}
	}
	return nil
}

// Choice describes the choice with this name; it is zero if there is none.
func (r *Ruleset) Choice(name string) ChoiceName {
	for _, choice := range r.Choices {
		if choice.Name == name {
			return choice
		}
	}
	return ChoiceName{}
}

func (r *Ruleset) choiceNames() []string {
	return pluck(r.Choices, func(c ChoiceName) string { return c.Name })
}

// Schemas checks documents against the published contract, so that each bound
// is written once. Mistakes come back as [fault.Invalid].
type Schemas interface {
	Check(schema string, doc []byte) error
	// CheckStrictly is for what the server itself writes.
	CheckStrictly(schema string, doc []byte) error
	CheckSheet(ruleset string, doc []byte) error
	CheckOptions(ruleset string, doc []byte) error
}

// Referee applies one ruleset. It keeps no state, and is safe to share.
type Referee struct {
	*Ruleset
	Schemas Schemas
}
