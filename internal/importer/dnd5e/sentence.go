package dnd5e

import rules "github.com/clinch-rpg/clinch/internal/rules/dnd5e"

// sentence is what one sentence has said so far. It takes effect at the full
// stop, since its parts come in any order.
type sentence struct {
	index int
	rest  string // what follows the phrase being read

	landing  bool // it tells what a hit or a failed save does
	joined   bool // a comma or an "and" has come since the grapple or the swallow
	stranger bool // its subject is no longer the target
	passive  bool // an "is" has come that a later condition may share: "is pulled and grappled"
	// proviso is set by an "if" that was understood, and inProviso until its comma.
	proviso, inProviso bool
	size               *rules.Size
	ifHeld             bool
	gate               *gate

	grapples, attaches, optional, instead bool
	escapeDC                              *int
	swallows, engulfs                     bool

	tie        tie
	inAddition bool
	conditions []string
	until      *rules.Until
	rounds     *int
	damage     rules.Damage
	when       rules.Moment
}

// gate is a saving throw that follows the attack's own roll, and the size of those who make it.
type gate struct {
	save     rules.Save
	size     *rules.Size
	sentence int
}

// tie is what an effect lasts as long as.
type tie int

const (
	untied tie = iota
	toGrapple
	toSwallow
)

func (s *sentence) isTimed() bool { return s.until != nil || s.rounds != nil }

func (s *sentence) save() *rules.Save {
	if s.gate == nil {
		return nil
	}
	return &s.gate.save
}

// maxSize is that of those whom the sentence is about, or else of those who had to make its save.
func (s *sentence) maxSize() *rules.Size {
	if s.size == nil && s.gate != nil {
		return s.gate.size
	}
	return s.size
}
