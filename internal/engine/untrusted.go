package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// A position from an archive comes from outside, so these check all that the
// rules take for granted.

// These are far above what play can reach, and far below any overflow.
const (
	maxMarkCount = 1 << 40
	maxMarkName  = 128
	maxMarks     = 5 * MaxCombatants
)

// Check refuses marks that no game makes.
func (m Marks) Check() error {
	if len(m) > maxMarks {
		return fault.At("", "there are more marks here than play makes; keep state as it was exported")
	}
	for mark, count := range m.All() {
		if len(mark) > maxMarkName || count < 0 || count > maxMarkCount {
			return fault.At("", "a mark here is out of range; keep state as it was exported")
		}
	}
	return nil
}

// CheckHolds refuses holds that play could not have brought about. Mistakes
// point into their list.
func (r Referee) CheckHolds(s *State) error {
	if slices.Contains(s.Holds, nil) || len(s.Holds) > len(s.Combatants)*len(s.Combatants) {
		return fault.At("", "these cannot be the holds of this encounter; keep them as they were exported")
	}
	previous := 0
	for i, hold := range s.Holds {
		if err := checkSides(s, hold, previous); err != nil {
			return fault.Under(item("", i), err)
		}
		previous = hold.ID
	}
	for i, hold := range s.Holds {
		if err := r.Holds.Check(s, hold); err != nil {
			return fault.Under(item("", i), err)
		}
	}
	return nil
}

func checkSides(s *State, hold *Hold, previous int) error {
	holder, held := s.Combatant(hold.Holder), s.Combatant(hold.Held)
	switch {
	case s.Ended:
		return fault.At("", "no hold outlasts the end of an encounter")
	case hold.ID <= previous || hold.ID > s.LastHold:
		return fault.At("/id", "ids must rise, and be those of the archive's %d grapples", s.LastHold)
	case holder == nil:
		return s.UnknownCombatant("/holder", hold.Holder)
	case held == nil:
		return s.UnknownCombatant("/held", hold.Held)
	case holder == held || s.HoldBetween(holder, held) != hold:
		return fault.At("/held", "nobody holds itself, or holds another twice")
	case holder.Sheet.Dead() || held.Sheet.Dead() || holder.Hidden || held.Hidden:
		return fault.At("", "nobody in a hold is dead or hidden (%s, %s)", RuleDown, RuleHidden)
	case hold.StartedRound < 0 || hold.StartedRound > s.Round:
		return fault.At("/started_round", "this must be from 0 to the encounter's round, %d", s.Round)
	case hold.State == nil:
		return fault.At("/state", "this is missing; keep state as it was exported")
	}
	return hold.Marks.Check()
}

// SettleItFirst is the way out of any fault in an archive's waiting commands.
const SettleItFirst = "keep the archive as it was exported, or answer or undo the command and export again"

// Reopen adds a waiting command to the end of a position's. It accepts only one
// that leads from where it started to the present state, and stops there. Its
// prompts come from running it again, and have no ids until [Position.NamePrompt].
func (r Referee) Reopen(at Position, w *Waiting) (Position, error) {
	if len(at.Waiting) >= MaxCombatants*(maxWaitingRolls+1) {
		return at, fault.At("", "more commands wait here than play allows; %s", SettleItFirst)
	}
	job, err := r.recheck(at, w)
	if err != nil {
		return at, err
	}
	errNotWaiting := fault.At("", "this command does not wait where the archive says; %s", SettleItFirst)
	driver := &live{roller: func(dice.Hand) ([]int, int) { panic(stop{errNotWaiting}) }}
	p := job.newPlay(driver, &log{})
	if outcome, err := p.run(); err != nil || outcome != "" {
		return at, errNotWaiting
	}
	for _, key := range p.ledger.Thrown.Keys() {
		// Such faces would later pass for a roll from the new seed.
		if t, _ := p.ledger.Thrown.Get(key); t.Counter != nil && !slices.Contains(driver.published, key) {
			return at, fault.At(fault.Pointer("ledger", "thrown", key.Combatant, key.Name), "the server has not made this roll yet; remove it")
		}
	}
	p.ledger.Holds = p.ledger.Holds[:p.holdsTaken]
	step := Step{Position: Position{State: p.job.withLatecomers(p.State)}, Trace: p.trace(w.Steps...)}
	if !sameFight(step.State, at.State) {
		return at, fault.At("", "this command does not lead to the encounter as it is shown; %s", SettleItFirst)
	}
	step.withhold(job)
	return Position{step.State, append(at.Waiting, p.waiting(step.Trace))}, nil
}

// recheck holds a waiting command to the checks that it passed when it came.
func (r Referee) recheck(at Position, w *Waiting) (*Job, error) {
	if err := r.Schemas.Check("Command", jsondoc.MustEncode(w.Command)); err != nil {
		return nil, fault.Under("/command", err)
	}
	job, err := r.resume(at, w)
	if _, invalid := errors.AsType[*fault.Invalid](err); invalid {
		return nil, fault.Under("/command", err)
	} else if err != nil {
		return nil, fault.At("/diff", "%v; %s", err, SettleItFirst)
	}
	if err := r.checkStart(job.start, at.State); err != nil {
		return nil, fault.At("/diff", "the command cannot have started from this (%v); %s", err, SettleItFirst)
	}
	job.cast, _ = job.start.cast(r.Move(w.Command.Type).About(), &w.Command) // checkStart has replaced some
	if err := r.checkLedger(job.start, w.Ledger); err != nil {
		return nil, fault.Under("/ledger", err)
	}
	// Free rolls claim their actors, but hold up no answer.
	others := slices.DeleteFunc(slices.Clone(at.Waiting), func(other *Waiting) bool { return other.Type == roll.Type && !other.Settling })
	check := Check{State: job.start, Cast: job.cast, referee: r, waiting: others, lifted: forceableRefusals}
	if check.run(job.move); check.invalid != nil {
		return nil, fault.Under("/command", check.invalid)
	} else if err := check.err(); err != nil && (!check.passes || job.start.Ended) {
		return nil, fault.At("/command", "the rules refuse this command: %v", err)
	}
	job.claim = check.claim
	if check.passes && len(without(check.claim.Named, w.Claim.IDs)) == 0 {
		job.claim.IDs = w.Claim.IDs // holds may have changed around it since
	}
	job.claim.Everyone, job.settles = job.claim.Everyone || w.Claim.Everyone, w.Settling
	return job, nil
}

// checkStart checks what a diff has brought back.
func (r Referee) checkStart(start, now *State) error {
	if start.Round < 1 || start.Round > now.Round || len(start.Combatants) > MaxCombatants {
		return errors.New("its round or its roster is out of range")
	}
	if !reflect.DeepEqual(start.Setup, now.Setup) {
		if _, err := r.PatchedSetup(start.Setup, nil); err != nil {
			return err
		}
	}
	for _, c := range start.Combatants {
		if slices.Contains(now.Combatants, c) {
			continue
		}
		if _, err := r.PatchedCombatant(c, nil); err != nil {
			return err
		} else if err := c.Marks.Check(); err != nil {
			return err
		}
		var effects []json.RawMessage
		for _, e := range c.Effects {
			effects = append(effects, jsondoc.MustEncode(e))
		}
		if err := r.RestoreEffects(start, c.ID, effects); err != nil {
			return err
		}
	}
	if changed := start.unlike(now); changed.Holds == nil && changed.Options == nil && start.Round == now.Round &&
		!slices.ContainsFunc(changed.Combatants, start.isInHold) {
		return start.Marks.Check() // the holds stand as they do now, and have been checked
	}
	return errors.Join(start.Marks.Check(), r.CheckHolds(start))
}

// checkLedger holds settled inputs to the bounds that they met when they came.
func (r Referee) checkLedger(s *State, l Ledger) error {
	if slices.ContainsFunc(l.Holds, func(id int) bool { return id < 1 || id > s.LastHold }) {
		return fault.At("/holds", "these must be ids of the archive's grapples")
	}
	for _, key := range l.Thrown.Keys() {
		if t, _ := l.Thrown.Get(key); t.Entry != nil {
			if err := r.Schemas.Check("DiceEntry", jsondoc.MustEncode(t.Entry)); err != nil {
				return fault.Under(fault.Pointer("thrown", key.Combatant, key.Name, "entry"), err)
			}
		}
	}
	return nil
}

func (s *State) isInHold(c *Combatant) bool { return s.isHolding(c) || s.IsHeld(c) }

// unlike returns s without the parts that are just as another state has them, so
// that checking a waiting command costs what it touched, and not the whole fight.
func (s *State) unlike(other *State) State {
	part := *s
	part.Combatants = slices.DeleteFunc(slices.Clone(s.Combatants), func(c *Combatant) bool { return reflect.DeepEqual(c, other.Combatant(c.ID)) })
	if reflect.DeepEqual(s.Holds, other.Holds) {
		part.Holds = nil
	}
	if s.Options == other.Options {
		part.Options = nil
	}
	return part
}

// sameFight compares states as JSON values, however their metadata is written.
// The fight's own marks are left out: older archives have flags for its counts.
func sameFight(a, b *State) bool {
	value := func(s State) (v any) {
		s.Marks = nil
		_ = json.Unmarshal(jsondoc.MustEncode(&s), &v) // it has just been encoded
		return v
	}
	return slices.Equal(a.IDs(), b.IDs()) && reflect.DeepEqual(value(a.unlike(b)), value(b.unlike(a)))
}

// NamePrompt gives a reopened command's prompt the id and the default under which
// clients know it. No step has had a number above lastStep.
func (at Position) NamePrompt(prompt *Prompt, known Prompt, lastStep int) error {
	if prompt.Kind != known.Kind || prompt.Combatant != known.Combatant || prompt.Name != known.Name {
		return fault.At("", "the waiting command asks for something else; %s", SettleItFirst)
	}
	var number, place uint16
	_, _ = fmt.Sscanf(known.ID, promptID, &number, &place) // a failure shows in the comparison
	taken := slices.ContainsFunc(at.Waiting, func(w *Waiting) bool {
		return slices.ContainsFunc(w.Prompts, func(pr Prompt) bool { return pr.ID == known.ID })
	})
	if known.ID != fmt.Sprintf(promptID, number, place) || int(number) > lastStep || taken {
		return fault.At("/id", "this is not an id that the server gave; keep it as it was exported")
	}
	if prompt.ID = known.ID; slices.Contains(optionIDs(prompt.Options), known.Default) {
		prompt.Default = known.Default
	}
	return nil
}

func item(list string, i int) string { return list + "/" + strconv.Itoa(i) }
