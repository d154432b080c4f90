package encounter

import (
	"crypto/rand"
	"slices"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

// ReseedCommand is the type under which a fresh seed stands in the history.
const ReseedCommand = "reseed"

// EarlierDice is where an encounter's dice came from up to an import or a fresh seed,
// so that those rolls can still be verified. It is the body of either's command.
type EarlierDice struct {
	FairDice
	ChosenSeed bool `json:"chosen_seed,omitempty"`
}

type seedReplaced struct {
	Commitment string `json:"commitment"`
}

func (seedReplaced) EventType() string { return "seed_replaced" }

func freshSeed() (seed dice.Seed) {
	_, _ = rand.Read(seed[:]) // never fails
	return seed
}

// reseed is for an encounter in a restored database, where the old seed would roll
// again what has been seen since the backup. That seed stays secret until the end.
func (e *Encounter) reseed() *successor {
	next := e.successor(Sender{Role: access.GameMaster})
	next.Seed, next.DiceCounter, next.ChosenSeed, next.change.Reseeds = freshSeed(), 0, false, true
	next.EarlierSeeds = append(slices.Clip(e.EarlierSeeds), FairDice{Commitment: e.Seed.Commitment(), Seed: new(e.Seed.Hex())})
	next.announce(nil, seedReplaced{next.Seed.Commitment()}, "The database has been restored or moved, so the dice get a fresh seed.")
	next.finish(ReseedCommand, jsondoc.MustEncode(EarlierDice{FairDice{Commitment: e.Seed.Commitment()}, e.ChosenSeed}))
	return next
}
