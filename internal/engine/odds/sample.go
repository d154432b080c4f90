package odds

import (
	"context"
	"crypto/sha256"
	"math"
	"math/big"
	"math/rand/v2" //nolint:depguard // seeded by the state, and never the encounter's dice

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

const (
	// samples is the fewest fights that give a margin of 0.02.
	samples = 2401
	// maxEffort keeps the work well within a request's time. A fight so vast that it
	// runs out is sampled fewer times, and has a wider margin.
	maxEffort = 800_000_000
	// Effort is counted in the time that it takes to roll a die. A step also takes
	// about as long for each combatant and hold that it has to look through.
	effortToTry, effortToPlay = 30, 200
)

// marginOf is the half-width of the widest 95% interval, which is that around 1/2.
func marginOf(fights int) float64 {
	return math.Round(1e4*1.96*0.5/math.Sqrt(float64(fights))) / 1e4
}

// sample returns a census of each group in each round, and how many fights each counts.
func sample(ctx context.Context, scripts []*script, wanted survey) (byGroup [][]*census, fights int, err error) {
	var samplers []*sampler
	for _, sc := range scripts {
		samplers = append(samplers, sc.newSampler(wanted))
	}
	for effort := 0; fights < samples && effort < maxEffort; fights++ {
		for _, s := range samplers {
			if err := s.fight(ctx); err != nil {
				return nil, 0, err
			}
			effort += s.effort
		}
	}
	for _, s := range samplers {
		if err := s.mistake(); err != nil {
			return nil, 0, err
		}
		byGroup = append(byGroup, s.censuses)
	}
	return byGroup, fights, nil
}

// sampler plays a script over and over, with dice of its own.
type sampler struct {
	*script
	rehearsal *engine.Rehearsal
	censuses  []*census
	// Each combatant's turn has its own dice, which are seeded afresh in each round. So
	// two plans meet the same luck, and what differs in their figures is their own doing.
	seeds *rand.ChaCha8
	dice  []cup

	// These are for the present fight: its work, and what each combatant has taken.
	effort int
	damage []int64
	// mistakes has the planned steps that have been wrong in themselves; nil for
	// those that have also been carried out.
	mistakes map[*step]error
}

func (sc *script) newSampler(wanted survey) *sampler {
	s := &sampler{
		script: sc, rehearsal: sc.referee.Rehearse(), mistakes: map[*step]error{},
		seeds: rand.NewChaCha8(sha256.Sum256(jsondoc.MustEncode([]any{sc.members(), sc.Holds}))),
		dice:  make([]cup, len(sc.Combatants)), damage: make([]int64, len(sc.Combatants)),
	}
	for range sc.rounds {
		s.censuses = append(s.censuses, sc.newCensus(wanted))
	}
	return s
}

func (s *sampler) fight(ctx context.Context) error {
	s.rehearsal.Begin(s.State)
	s.effort = 0
	clear(s.damage)
	var amount big.Int
	for i, steps := range s.rounds {
		if err := ctx.Err(); err != nil {
			return err
		}
		for j := range s.dice {
			s.dice[j].Seed(s.seeds.Uint64(), s.seeds.Uint64())
		}
		for _, st := range steps {
			if err := s.take(st); err != nil {
				return err
			}
		}
		c := s.censuses[i]
		c.count(s.rehearsal.State, one)
		for j, taken := range s.damage {
			c.damage[j].Add(&c.damage[j], amount.SetInt64(taken))
		}
	}
	return nil
}

func (s *sampler) take(st *step) error {
	dice := &s.dice[st.actor]
	for range st.mostCommands() {
		s.rehearsal.Tries = 0
		accepted, err := st.try(s.rehearsal)
		s.effort += effortToTry*s.rehearsal.Tries + s.size + len(s.rehearsal.Holds)
		var harms []engine.Harm
		if accepted {
			harms, err = s.rehearsal.Play(dice)
		}
		switch {
		case err != nil && isMistake(err):
			if _, known := s.mistakes[st]; !known {
				s.mistakes[st] = err
			}
			return nil
		case err != nil || !accepted:
			return err
		case st.pointer != "":
			s.mistakes[st] = nil
		}
		if st.intent == nil || st.pointer != "" {
			s.effort += effortToPlay
		}
		s.effort += dice.rolled
		dice.rolled = 0
		for _, h := range harms {
			s.damage[s.indexOf(h.Combatant)] += int64(h.Amount)
		}
	}
	return nil
}

// mistake reports a planned command that has never been anything else.
func (s *sampler) mistake() error {
	for _, st := range s.rounds[len(s.rounds)-1] {
		if mistake := s.mistakes[st]; mistake != nil {
			return fault.Under(st.pointer, mistake)
		}
	}
	return nil
}

// cup rolls dice, and counts them.
type cup struct {
	rand.PCG
	rolled int
}

// IntN is uneven by less than one part in 2^50, for any die.
func (c *cup) IntN(sides int) int {
	c.rolled++
	return int(c.Uint64() % uint64(sides)) //nolint:gosec // a die has few sides
}
