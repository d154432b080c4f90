//nolint:revive // each method implements Fact, and a comment on each would say no more
package engine

func (Rolled) EventType() string            { return "rolled" }
func (RuleApplied) EventType() string       { return "rule_applied" }
func (HoldTaken) EventType() string         { return "hold_taken" }
func (HoldChanged) EventType() string       { return "hold_changed" }
func (HoldEnded) EventType() string         { return "hold_ended" }
func (AttackFailed) EventType() string      { return "attack_failed" }
func (Damaged) EventType() string           { return "damaged" }
func (ConditionsChanged) EventType() string { return "conditions_changed" }
func (PromptOpened) EventType() string      { return "prompt_opened" }
func (PromptClosed) EventType() string      { return "prompt_closed" }
func (Declared) EventType() string          { return "declared" }
func (Passed) EventType() string            { return "passed" }
func (Forced) EventType() string            { return "forced" }
func (Resolved) EventType() string          { return "command_resolved" }
func (RoundStarted) EventType() string      { return "round_started" }
func (CombatantAdded) EventType() string    { return "combatant_added" }
func (CombatantUpdated) EventType() string  { return "combatant_updated" }
func (CombatantRemoved) EventType() string  { return "combatant_removed" }
func (EncounterUpdated) EventType() string  { return "encounter_updated" }
func (EncounterFinished) EventType() string { return "encounter_ended" }
func (Healed) EventType() string            { return "healed" }
func (CombatantRevealed) EventType() string { return "combatant_revealed" }
func (EffectApplied) EventType() string     { return "effect_applied" }
func (EffectEnded) EventType() string       { return "effect_ended" }
