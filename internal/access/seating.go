package access

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// SeatStore is the seats of one encounter, which no other request can change.
type SeatStore interface {
	receipt.Finder
	Seats(ctx context.Context) ([]Seat, error)
	AddSeat(ctx context.Context, seat Seat, hash TokenHash, receipt *receipt.Receipt) error
	UpdateSeat(ctx context.Context, seat Seat) error
	DeleteSeat(ctx context.Context, id uuid.UUID) error
}

// Seating makes, changes and revokes the seats of one encounter.
type Seating struct {
	EncounterID    uuid.UUID
	Store          SeatStore
	CheckCombatant CombatantCheck
}

// madeSeat is what a receipt keeps of a new seat.
type madeSeat struct {
	Seat
	// Nonce is never shown, and is gone once the receipt expires.
	Nonce string `json:"nonce"`
}

// tokenFor derives a seat's token from its maker's own secret and a nonce, so
// that a replay can show the token again though it is never stored.
func (c Caller) tokenFor(seat madeSeat) string {
	mac := hmac.New(sha256.New, []byte(c.token))
	mac.Write([]byte(seat.Nonce))
	return seatPrefix + base32.StdEncoding.EncodeToString(mac.Sum(nil)[:20])
}

// Add makes a seat, and reports whether it was a replay.
func (s Seating) Add(ctx context.Context, maker Caller, in SeatChange, idempotencyKey string) (_ NewSeat, replayed bool, _ error) {
	body, err := engine.Encode(in)
	if err != nil {
		return NewSeat{}, false, err
	}
	attempt := maker.Attempt(s.EncounterID.String()+"/seats", idempotencyKey, body)
	reply, err := attempt.Replay(ctx, s.Store)
	if err != nil {
		return NewSeat{}, false, err
	}
	var seat madeSeat
	if reply.Replayed {
		err = json.Unmarshal(reply.Body, &seat)
	} else {
		seat, err = s.add(ctx, maker, in, attempt)
	}
	return NewSeat{seat.Seat, maker.tokenFor(seat)}, reply.Replayed, err
}

func (s Seating) add(ctx context.Context, maker Caller, in SeatChange, attempt *receipt.Attempt) (madeSeat, error) {
	seat := madeSeat{
		Seat:  Seat{ID: uuid.New(), EncounterID: s.EncounterID, Combatants: []string{}, CreatedAt: time.Now().UTC().Truncate(time.Microsecond)},
		Nonce: rand.Text(),
	}
	if err := in.apply(&seat.Seat, s.CheckCombatant); err != nil {
		return seat, err
	}
	seats, err := s.Store.Seats(ctx)
	if err != nil {
		return seat, err
	}
	if len(seats) >= MaxSeats {
		return seat, fault.Refuse(TooManySeats, "An encounter has at most %d seats; revoke one first.", MaxSeats)
	}
	reply := receipt.Reply{EncounterID: s.EncounterID}
	if reply.Body, err = engine.Encode(seat); err != nil {
		return seat, err
	}
	return seat, s.Store.AddSeat(ctx, seat.Seat, HashToken(maker.tokenFor(seat)), attempt.Receipt(reply))
}

// Change changes a seat. Its token stays the same.
func (s Seating) Change(ctx context.Context, seatID string, change SeatChange) (Seat, error) {
	seat, err := s.find(ctx, seatID)
	if err != nil {
		return Seat{}, err
	}
	if err := change.apply(&seat, s.CheckCombatant); err != nil {
		return Seat{}, err
	}
	return seat, s.Store.UpdateSeat(ctx, seat)
}

// Revoke removes a seat.
func (s Seating) Revoke(ctx context.Context, seatID string) error {
	seat, err := s.find(ctx, seatID)
	if err != nil {
		return err
	}
	return s.Store.DeleteSeat(ctx, seat.ID)
}

func (s Seating) find(ctx context.Context, seatID string) (Seat, error) {
	seats, err := s.Store.Seats(ctx)
	if err != nil {
		return Seat{}, err
	}
	i := slices.IndexFunc(seats, func(seat Seat) bool { return seat.ID.String() == seatID })
	if i < 0 {
		return Seat{}, fault.Refuse(fault.NotFound, "This encounter has no such seat; its seats route lists them.")
	}
	return seats[i], nil
}
