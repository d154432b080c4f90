package engine

import (
	"fmt"
	"slices"
)

// Controls reports whether someone acts for a combatant, and so knows its
// secrets. It is nil for a game master, who controls them all.
type Controls func(id string) bool

func only(id string) Controls { return func(other string) bool { return other == id } }

// Has reports whether the combatant with this id is controlled.
func (controls Controls) Has(id string) bool { return controls == nil || controls(id) }

// All reports whether each of these combatants is controlled.
func (controls Controls) All(ids []string) bool {
	return !slices.ContainsFunc(ids, func(id string) bool { return !controls.Has(id) })
}

// Sees reports whether the sheet and dice of c may be known.
func (controls Controls) Sees(c *Combatant) bool { return !c.Secret || controls.Has(c.ID) }

// Knows reports whether it may be known that c is there.
func (controls Controls) Knows(c *Combatant) bool { return !c.Hidden || controls.Has(c.ID) }

// Sees reports whether the command's sender may know the sheet of other.
func (c *Check) Sees(other *Combatant) bool { return c.sender.Sees(other) }

// Knows reports whether, for all that the command's sender may know, anyone has this id.
func (c *Check) Knows(id string) bool {
	other := c.Combatant(id)
	return other != nil && c.sender.Knows(other)
}

// Sight is what one reader may know. Whatever the engine publishes is written
// as a function of a Sight, which must be asked before using any number, word
// or fact that comes from a combatant's sheet or dice. The engine calls that
// function for a game master, and again for readers who may see less.
type Sight struct {
	limited bool
	// shown is the one secret combatant that a limited reader controls.
	shown string
	// asked collects the secret combatants that the writer depended on.
	asked *[]string
}

// Sees reports whether the reader may know what these combatants own.
func (v Sight) Sees(owners ...*Combatant) bool {
	for _, owner := range owners {
		switch {
		case owner == nil || !owner.Secret:
		case v.limited && owner.ID != v.shown:
			return false
		case !v.limited && !slices.Contains(*v.asked, owner.ID):
			*v.asked = append(*v.asked, owner.ID)
		}
	}
	return true
}

// Aside formats part of a sentence that only those who see owner may read.
func (v Sight) Aside(owner *Combatant, format string, args ...any) string {
	if !v.Sees(owner) {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// Secrecy records who was secret when something was written, and what readers
// who do not control them get instead. It is nil when there is nothing to hide.
type Secrecy[T any] struct {
	Secret     []string       `json:"secret"`
	Redactions []Redaction[T] `json:"veils"`
}

// Redaction is the form for a reader who controls only Shown, or none if that is
// empty. Content is nil when such a reader gets nothing at all.
type Redaction[T any] struct {
	Shown   string `json:"shown,omitempty"`
	Content *T     `json:"content"`
}

// With more secret owners than this, a reader who controls only some of them
// gets the form for one who controls none.
const maxPersonalRedactions = 4

// For returns what a reader gets in place of full, and whether it gets anything.
func (s *Secrecy[T]) For(full T, controls Controls) (T, bool) {
	if s == nil || controls.All(s.Secret) {
		return full, true
	}
	for _, form := range s.Redactions {
		if (form.Shown == "" || controls(form.Shown)) && form.Content != nil {
			return *form.Content, true
		}
	}
	var nothing T
	return nothing, false
}

func (s *Secrecy[T]) owners() []string {
	if s == nil {
		return nil
	}
	return s.Secret
}

func (s *Secrecy[T]) withholds() bool {
	return s != nil && slices.ContainsFunc(s.Redactions, func(v Redaction[T]) bool { return v.Content == nil })
}

// redact writes something for a game master, and for each lesser reader.
func redact[T any](write func(Sight) *T) (*T, *Secrecy[T]) {
	var secret []string
	full := write(Sight{asked: &secret})
	if len(secret) == 0 {
		return full, nil
	}
	secrecy := &Secrecy[T]{Secret: secret}
	if len(secret) > 1 && len(secret) <= maxPersonalRedactions {
		for _, id := range secret {
			secrecy.Redactions = append(secrecy.Redactions, Redaction[T]{id, write(Sight{limited: true, shown: id})})
		}
	}
	secrecy.Redactions = append(secrecy.Redactions, Redaction[T]{"", write(Sight{limited: true})})
	return full, secrecy
}
