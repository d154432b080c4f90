package engine

import (
	"cmp"
	"slices"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Job is a command that has passed its checks, ready to run from the top.
type Job struct {
	referee Referee
	sender  Controls
	start   *State
	command *Command
	cast    Cast
	move    boundMove
	claim   Claim
	// others are the commands that will still be waiting afterwards.
	others []*Waiting
	// settles is set if [Turns.Settle] follows the move.
	settles bool
	// opening are the events that come before the rule's own.
	opening []Event

	// For an answer: the waiting command, and its inputs with the answer's.
	resumed   *Waiting
	answered  *Prompt
	stillOpen []Prompt
	ledger    Ledger
	// latecomers have joined since the command claimed everyone. They are kept
	// from it until it has run as it did.
	latecomers []*Combatant
}

// Prepare makes every check on a command, and returns the job of running it.
func (r Referee) Prepare(at Position, req Request) (*Job, error) {
	cmd, known := req.Command, at.State.KnownTo(req.Sender)
	if cmd.Type == AnswerCommand {
		return r.prepareAnswer(at, req)
	}
	job, err := r.bind(known, cmd)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(cmd.checkIDs(known), job.checkUse(cmd.Inputs)); err != nil {
		return nil, err
	}
	check := Check{State: at.State, Cast: job.cast, referee: r, waiting: at.Waiting, sender: req.Sender, lifted: req.Lifted}
	if cmd.Force {
		check.lifted = forceableRefusals
	}
	if !check.run(job.move) {
		return nil, check.err()
	}
	job.start, job.sender, job.claim, job.others, job.settles = at.State, req.Sender, check.claim, at.Waiting, len(at.Waiting) == 0
	job.ledger.ByPlayer = req.Sender != nil
	if cmd.Type == EndCommand {
		job.others = nil
		for _, w := range at.Waiting {
			job.opening = append(job.opening, w.withdraw(at.State)...)
		}
	}
	return job, nil
}

func (r Referee) bind(s *State, cmd Command) (*Job, error) {
	move := r.Move(cmd.Type)
	if move == nil {
		types := pluck(r.AllMoves(), func(m AnyMove) string { return m.About().Type })
		return nil, fault.At("/type", "the %s ruleset has no command %q; send %s", r.ID, cmd.Type, either(append(types, AnswerCommand, UndoCommand)))
	}
	bound, err := move.bind(cmd.Args)
	if err != nil {
		return nil, err
	}
	cast, err := s.cast(move.About(), &cmd)
	return &Job{referee: r, start: s, command: &cmd, cast: cast, move: bound}, err
}

func (j *Job) newPlay(d driver, l *log) *Play {
	p := &Play{State: j.start.fork(), job: j, driver: d, log: l, ledger: j.ledger}
	p.committed = j.resumed != nil
	p.takeCast()
	return p
}

func (p *Play) takeCast() {
	own := func(c *Combatant) *Combatant {
		if c == nil {
			return nil
		}
		return p.Combatant(c.ID)
	}
	named := p.job.cast
	p.Cast = Cast{Actor: own(named.Actor), Target: own(named.Target), From: own(named.From)}
}

// privateActor returns whom a private move is about, and nil for any other move.
func (j *Job) privateActor() *Combatant {
	if j.referee.Move(j.command.Type).About().Private {
		return cmp.Or(j.cast.Actor, j.cast.Target)
	}
	return nil
}

func (j *Job) withLatecomers(s *State) *State {
	if j.latecomers == nil {
		return s
	}
	all := *s
	all.Combatants = slices.Concat(s.Combatants, j.latecomers)
	all.findNamesakes()
	return &all
}
