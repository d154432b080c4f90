package access

import (
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"
)

// MaxSeats bounds the seats of one encounter.
const MaxSeats = 100

// Seat is one person's access to one encounter.
type Seat struct {
	ID          uuid.UUID `json:"id"`
	EncounterID uuid.UUID `json:"encounter_id"`
	Role        Role      `json:"role"`
	Name        string    `json:"name"`
	Combatants  []string  `json:"combatants"`
	CreatedAt   time.Time `json:"created_at"`
}

// NewSeat is a seat with its token, which is shown only now.
type NewSeat struct {
	Seat
	Token string `json:"token"`
}

// SeatChange sets the fields of a seat that are not nil.
type SeatChange struct {
	Role       *Role     `json:"role"`
	Name       *string   `json:"name"`
	Combatants *[]string `json:"combatants"`
}

// CombatantCheck refuses, at pointer, an id that no seat can be given.
type CombatantCheck func(pointer, id string) error

func (change SeatChange) apply(seat *Seat, check CombatantCheck) error {
	if change.Role != nil {
		seat.Role = *change.Role
	}
	if change.Name != nil {
		seat.Name = *change.Name
	}
	if change.Combatants == nil {
		return nil
	}
	seat.Combatants = []string{}
	for i, id := range *change.Combatants {
		if err := check("/combatants/"+strconv.Itoa(i), id); err != nil {
			return err
		}
		if !slices.Contains(seat.Combatants, id) {
			seat.Combatants = append(seat.Combatants, id)
		}
	}
	return nil
}
