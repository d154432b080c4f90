package engine

import (
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// Rehearsal tries commands in a fight that never happens: nobody is asked anything,
// nothing is written, and nobody waits for its turn. A forecast tries a great many,
// so each uses the memory of the last.
type Rehearsal struct {
	*State
	// Tries counts the commands that have been tried.
	Tries int

	referee Referee
	// private is set once State is a copy, which rules may change in place.
	private bool

	check   Check
	routine Routine
	chosen  Intent
	job     Job
	play    Play
	driver  sampling
}

// Rehearse returns a rehearsal that has yet to [Rehearsal.Begin].
func (r Referee) Rehearse() *Rehearsal {
	return &Rehearsal{referee: r, check: Check{referee: r, lifted: []fault.Code{NotYourTurn}}, job: Job{referee: r, settles: true}}
}

// Begin starts again from a state, which is never changed.
func (r *Rehearsal) Begin(s *State) { r.State, r.private = s, false }

// Try reports whether the rules accept a command, which is then the next to be played.
func (r *Rehearsal) Try(intent *Intent) bool {
	r.Tries++
	cmd := &intent.command
	cast := r.withOnlyHolder(intent.roles, Cast{r.Combatant(cmd.Actor), r.Combatant(cmd.Target), r.Combatant(cmd.From)})
	r.check.reset(r.State, cast)
	if !r.check.run(intent.move) {
		return false
	}
	job := &r.job
	job.start, job.command, job.cast, job.move, job.claim.Named = r.State, cmd, cast, intent.move, r.check.claim.Named
	return true
}

// Mistake returns what was wrong in itself with the command last tried, if anything.
func (r *Rehearsal) Mistake() error { return r.check.invalid }

// Command returns the accepted command, as a client would send it.
func (r *Rehearsal) Command() Command {
	cmd := *r.job.command
	cmd.Args = jsondoc.MustEncode(r.job.move.args())
	return cmd
}

// Job returns the accepted command, to be explored before another is tried.
func (r *Rehearsal) Job() *Job { return &r.job }

// Play carries the accepted command out, with dice from a source. Its harms are
// valid until the next. After a [fault.Invalid] nothing has changed.
func (r *Rehearsal) Play(source dice.Source) ([]Harm, error) {
	r.driver.source = source
	if r.job.command.Choices != nil {
		// One that is not on offer is found out part way through the rule.
		p := r.job.newPlay(&r.driver, nil)
		_, err := p.run()
		if err == nil {
			r.State = p.State
		}
		return p.harms, err
	}
	r.takeOver()
	p := &r.play
	*p = Play{State: r.State, job: &r.job, driver: &r.driver, inPlace: true, owned: p.owned[:0], altered: p.altered[:0], harms: p.harms[:0]}
	p.takeCast()
	_, err := p.run()
	return p.harms, err
}

func (r *Rehearsal) takeOver() {
	if r.private {
		return
	}
	r.State, r.private = r.fork(), true
	for i, c := range r.Combatants {
		r.Combatants[i] = c.copyToChange()
	}
	const crowd = 8 // fewer are quicker to look through
	if len(r.Combatants) > crowd {
		r.places = make(map[string]int, len(r.Combatants))
		for i, c := range r.Combatants {
			r.places[c.ID] = i + 1
		}
	}
}

// sampling drives a run down one path, picked by chance.
type sampling struct {
	exploring
	source dice.Source
}

func (sampling) chose(*Play, Key, string, bool) {}

// Sample returns nil, unless this run is of a sampled forecast, which has no entries
// to check and nobody to ask. Then it counts the roll as made, and returns the dice
// to draw for it.
func (p *Play) Sample(who *Combatant, rollName string) dice.Source {
	sample, is := p.driver.(*sampling)
	if !is {
		return nil
	}
	p.countRoll(who, rollName)
	p.committed = true
	return sample.source
}
