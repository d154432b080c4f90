package odds

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"math/big"
	"math/rand/v2" //nolint:depguard // seeded by the request, and never the encounter's dice

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

const (
	// samples is how many fights are played, for a margin just under 0.02.
	samples = 2500
	// maxEffort bounds the work. A fight so vast that it runs out is sampled fewer
	// times, and has a wider margin.
	maxEffort = 16_000_000
	// Trying a step takes an effort of 1, and 1 more for each crowd to look through.
	// Someone's own command then takes effortToPlay.
	crowd        = 8
	effortToPlay = 7
)

// marginOf is the half-width of the widest 95% interval, which is that around 1/2.
func marginOf(fights int64) float64 {
	return math.Round(1e4*1.96*0.5/math.Sqrt(float64(fights))) / 1e4
}

// seed follows from what is asked, so an answer can be had again.
func (p Plan) seed(g group) [sha256.Size]byte {
	return sha256.Sum256(jsondoc.MustEncode([]any{p.Commands, g.members(), g.Holds}))
}

// sampler plays a script over and over, with dice of its own.
type sampler struct {
	*script
	rehearsal *engine.Rehearsal
	dice      *rand.Rand
	effort    int
	// damage is what each combatant has taken in the present fight.
	damage []int64
	// mistakes has the planned steps that have been wrong in themselves; nil for
	// those that have also been carried out.
	mistakes map[*step]error
}

func (sc *script) sample(ctx context.Context, seed [sha256.Size]byte, wanted survey, mostEffort int) ([]*census, error) {
	source := rand.NewPCG(binary.BigEndian.Uint64(seed[:]), binary.BigEndian.Uint64(seed[8:]))
	s := &sampler{
		script: sc, rehearsal: sc.referee.Rehearse(), dice: rand.New(source), //nolint:gosec // nothing rides on these dice
		damage: make([]int64, len(sc.Combatants)), mistakes: map[*step]error{},
	}
	censuses := make([]*census, len(sc.rounds))
	for i := range censuses {
		censuses[i] = sc.newCensus(wanted)
	}
	for fights := 0; fights < samples && s.effort < mostEffort; fights++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := s.fight(censuses); err != nil {
			return nil, err
		}
	}
	for _, st := range sc.rounds[len(sc.rounds)-1] {
		if mistake := s.mistakes[st]; mistake != nil {
			return nil, fault.Under(st.pointer, mistake)
		}
	}
	return censuses, nil
}

func (s *sampler) fight(censuses []*census) error {
	s.rehearsal.Begin(s.State)
	clear(s.damage)
	var amount big.Int
	for i, steps := range s.rounds {
		for _, st := range steps {
			if err := s.take(st); err != nil {
				return err
			}
		}
		c := censuses[i]
		c.count(s.rehearsal.State, one)
		for j, taken := range s.damage {
			c.damage[j].Add(&c.damage[j], amount.SetInt64(taken))
		}
	}
	return nil
}

func (s *sampler) take(st *step) error {
	for range st.mostCommands() {
		s.effort += 1 + s.size/crowd
		accepted, err := st.try(s.rehearsal)
		var harms []engine.Harm
		if accepted {
			harms, err = s.rehearsal.Play(s.dice)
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
		for _, h := range harms {
			s.damage[s.indexOf(h.Combatant)] += int64(h.Amount)
		}
	}
	return nil
}
