package access

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/clock"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// SeatStore is the seats of one encounter or campaign, which no other request can change.
type SeatStore interface {
	receipt.Keeper
	// KeptTokens counts the receipts that making seats and replacing tokens have left.
	KeptTokens(ctx context.Context) (int, error)
	Seats(ctx context.Context) ([]Seat, error)
	// SaveSeat adds a seat, or replaces its token.
	SaveSeat(ctx context.Context, seat Seat, hash TokenHash) error
	ChangeSeat(ctx context.Context, seat Seat) error
	DeleteSeat(ctx context.Context, id uuid.UUID) error
}

// Seating makes, changes and revokes the seats of one encounter or one campaign.
type Seating struct {
	EncounterID, CampaignID uuid.UUID
	Store                   SeatStore
	CheckCombatant          CombatantCheck
}

// Add makes a seat. Unless it is given an earlier expiry, it has its maker's.
func (s Seating) Add(ctx context.Context, maker Caller, in SeatChange, idempotencyKey string) (NewSeat, error) {
	return s.issue(ctx, maker, maker.Attempt(s.id().String()+"/seats", idempotencyKey, jsondoc.MustEncode(in)), func() (Seat, error) {
		seat := Seat{ID: uuid.New(), EncounterID: s.EncounterID, CampaignID: s.CampaignID, Combatants: []string{}, CreatedAt: clock.Now()}
		if err := in.apply(&seat, s.CheckCombatant); err != nil {
			return seat, err
		}
		if seat.ExpiresAt = cmp.Or(seat.ExpiresAt, maker.ExpiresAt); seat.hasExpired() {
			return seat, fault.At("/expires_at", "that time has passed; give a later one, or leave it out")
		}
		seats, err := s.Store.Seats(ctx)
		if err != nil {
			return seat, err
		}
		if len(seats) >= maxSeats {
			return seat, fault.Refuse(TooManySeats, "An encounter or a campaign has at most %d seats; revoke one first.", maxSeats)
		}
		return seat, maker.needToOutlast(seat, "make")
	})
}

// ReplaceToken gives a seat a new token, and revokes the old one.
func (s Seating) ReplaceToken(ctx context.Context, maker Caller, seatID, idempotencyKey string) (NewSeat, error) {
	return s.issue(ctx, maker, maker.Attempt(s.id().String()+"/seats/"+seatID+"/token", idempotencyKey, nil), func() (Seat, error) {
		seat, err := s.find(ctx, seatID)
		if err != nil {
			return seat, err
		}
		// Otherwise a thief could lock out the seat's holder, and so could a lost reply.
		if seat.ID == maker.ID {
			return seat, fault.Refuse(Forbidden, "A seat cannot replace its own token; ask another game master, or use an API key.")
		}
		return seat, maker.needToOutlast(seat, "give a token to")
	})
}

// Change changes a seat. Its token stays the same.
func (s Seating) Change(ctx context.Context, changer Caller, seatID string, change SeatChange) (Seat, error) {
	old, err := s.find(ctx, seatID)
	if err != nil {
		return Seat{}, err
	}
	seat := old
	if err := change.apply(&seat, s.CheckCombatant); err != nil {
		return Seat{}, err
	}
	if seat.outlasts(old) || seat.Role == GameMaster && old.Role != GameMaster {
		if err := changer.needToOutlast(seat, "extend or promote"); err != nil {
			return Seat{}, err
		}
	}
	return seat, s.Store.ChangeSeat(ctx, seat)
}

// Revoke removes a seat.
func (s Seating) Revoke(ctx context.Context, seatID string) error {
	seat, err := s.find(ctx, seatID)
	if err != nil {
		return err
	}
	return s.Store.DeleteSeat(ctx, seat.ID)
}

func (c Caller) needToOutlast(seat Seat, to string) error {
	if seat.outlasts(c.Seat) {
		return fault.Refuse(Forbidden, "Your seat expires at %s, and cannot %s one that outlasts it; set expires_at no later than that.", c.ExpiresAt.Format(time.RFC3339Nano), to)
	}
	return nil
}

// madeSeat is what a receipt keeps of a seat with a new token.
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

// issue saves the seat that prepare returns with a new token, unless the attempt was answered before.
func (s Seating) issue(ctx context.Context, maker Caller, attempt *receipt.Attempt, prepare func() (Seat, error)) (NewSeat, error) {
	reply, err := attempt.Replay(ctx, s.Store)
	if err != nil {
		return NewSeat{}, err
	}
	made := madeSeat{Nonce: rand.Text()}
	if reply.Replayed {
		err = json.Unmarshal(reply.Body, &made)
	} else if made.Seat, err = prepare(); err == nil {
		err = s.save(ctx, made, HashToken(maker.tokenFor(made)), attempt)
	}
	return NewSeat{made.Seat, maker.tokenFor(made), reply.Replayed}, err
}

func (s Seating) save(ctx context.Context, made madeSeat, hash TokenHash, attempt *receipt.Attempt) error {
	if kept, err := s.Store.KeptTokens(ctx); err != nil {
		return err
	} else if attempt != nil && kept >= maxKeptTokens {
		return fault.Refuse(TooManySeats, "An encounter or a campaign remembers %d new tokens a day for retries; send this without an Idempotency-Key.", maxKeptTokens)
	}
	if err := s.Store.SaveSeat(ctx, made.Seat, hash); err != nil {
		return err
	}
	return s.Store.Keep(ctx, attempt.Receipt(receipt.Reply{ResourceID: s.id(), Body: jsondoc.MustEncode(made)}))
}

func (s Seating) id() uuid.UUID { return cmp.Or(s.EncounterID, s.CampaignID) }

func (s Seating) find(ctx context.Context, seatID string) (Seat, error) {
	seats, err := s.Store.Seats(ctx)
	if err != nil {
		return Seat{}, err
	}
	i := slices.IndexFunc(seats, func(seat Seat) bool { return seat.ID.String() == seatID })
	if i < 0 {
		return Seat{}, fault.Refuse(fault.NotFound, "There is no such seat here; the seats route lists them.")
	}
	return seats[i], nil
}
