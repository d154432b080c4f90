package access_test

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

const configuredKey = "chosen by the operator"

// venue is one encounter's seats, kept in memory, with its owner's key.
type venue struct {
	access.Seating
	access.Authenticator
	key access.Caller

	seats    map[uuid.UUID]access.Seat
	hashes   map[uuid.UUID]access.TokenHash
	receipts map[receipt.Digest]*receipt.Receipt
}

func newVenue(t *testing.T) *venue {
	v := &venue{seats: map[uuid.UUID]access.Seat{}, hashes: map[uuid.UUID]access.TokenHash{}, receipts: map[receipt.Digest]*receipt.Receipt{}}
	v.Seating = access.Seating{EncounterID: uuid.New(), Store: v, CheckCombatant: func(pointer, id string) error {
		if id == "nobody" {
			return fault.At(pointer, "unknown")
		}
		return nil
	}}
	v.Authenticator = access.NewAuthenticator(v, configuredKey)
	v.key = v.signIn(t, configuredKey)
	return v
}

func (v *venue) KeptTokens(context.Context) (int, error) { return len(v.receipts), nil }

func (v *venue) Seats(context.Context) ([]access.Seat, error) {
	return slices.Collect(maps.Values(v.seats)), nil
}

func (v *venue) SaveSeat(_ context.Context, seat access.Seat, hash access.TokenHash) error {
	v.seats[seat.ID], v.hashes[seat.ID] = seat, hash
	return nil
}

func (v *venue) ChangeSeat(_ context.Context, seat access.Seat) error {
	v.seats[seat.ID] = seat
	return nil
}

func (v *venue) DeleteSeat(_ context.Context, id uuid.UUID) error {
	delete(v.seats, id)
	return nil
}

func (v *venue) Caller(_ context.Context, hash access.TokenHash) (access.Caller, error) {
	for id, seat := range v.seats {
		if v.hashes[id] == hash {
			return access.Caller{Owner: access.DefaultOwner, Seat: seat}, nil
		}
	}
	return access.Caller{}, fault.ErrMissing
}

func (v *venue) Receipt(_ context.Context, scope receipt.Digest) (receipt.Receipt, error) {
	if kept := v.receipts[scope]; kept != nil {
		return *kept, nil
	}
	return receipt.Receipt{}, fault.ErrMissing
}

func (v *venue) Keep(_ context.Context, kept *receipt.Receipt) error {
	if kept != nil {
		v.receipts[kept.Scope] = kept
	}
	return nil
}

func (v *venue) signIn(t *testing.T, token string) access.Caller {
	t.Helper()
	caller, err := v.Authenticate(t.Context(), token)
	if err != nil {
		t.Fatal(err)
	}
	return caller
}

func (v *venue) seat(t *testing.T, role access.Role, combatants ...string) access.Caller {
	t.Helper()
	issued, err := v.Add(t.Context(), v.key, access.SeatChange{Role: &role, Combatants: &combatants}, "")
	if err != nil {
		t.Fatal(err)
	}
	return v.signIn(t, issued.Token)
}

func TestWhatEachCallerMayDo(t *testing.T) {
	v := newVenue(t)
	for want, caller := range map[string]access.Caller{
		"key master ann bo here elsewhere": v.key,
		"master ann bo here":               v.seat(t, access.GameMaster),
		"ann here":                         v.seat(t, access.Player, "ann"),
		"here":                             v.seat(t, access.Spectator, "ann"),
	} {
		may := map[string]bool{
			"key": caller.NeedKey("") == nil, "master": caller.NeedGameMaster("") == nil,
			"ann": caller.Controls("ann"), "bo": caller.Controls("bo"),
			"here":      caller.Reaches(access.DefaultOwner, v.EncounterID, uuid.Nil),
			"elsewhere": caller.Reaches(access.DefaultOwner, uuid.New(), uuid.Nil),
			"abroad":    caller.Reaches("another owner", uuid.New(), uuid.Nil),
		}
		for right, has := range may {
			if has != slices.Contains(strings.Fields(want), right) {
				t.Errorf("the caller with the rights %q: %s is %t", want, right, has)
			}
		}
	}
}

func TestSeatsCountAgainstTheirOwnerTheirRoleAndThemselves(t *testing.T) {
	v := newVenue(t)
	party := func(role access.Role) (owner, group, member string) {
		p := v.seat(t, role).Party(v.EncounterID)
		return p.Owner, p.Group, p.Member
	}
	owner, audience, one := party(access.Spectator)
	_, sameAudience, another := party(access.Spectator)
	_, players, _ := party(access.Player)
	if owner != v.key.Owner || audience != sameAudience || audience == players || one == another {
		t.Errorf("owner %q; groups %q, %q and %q; members %q and %q", owner, audience, sameAudience, players, one, another)
	}
}

func TestARetryShowsTheTokenAgainThoughItIsNotStored(t *testing.T) {
	v := newVenue(t)
	change := access.SeatChange{Role: new(access.Player)}
	first, _ := v.Add(t.Context(), v.key, change, "once")
	again, err := v.Add(t.Context(), v.key, change, "once")
	if err != nil || !again.Replayed || again.Token != first.Token || !access.LooksIssued(first.Token) || len(v.seats) != 1 {
		t.Fatalf("first %+v, then %+v, %v", first, again, err)
	}
	for _, kept := range v.receipts {
		if body, err := kept.Reply.Unpack(); err != nil || strings.Contains(string(body), first.Token) {
			t.Errorf("the receipt holds the token: %s, %v", body, err)
		}
	}
}

func TestARecheckFindsAChangeOrARevocation(t *testing.T) {
	v := newVenue(t)
	player := v.seat(t, access.Player, "ann")
	give := func(combatants ...string) error {
		_, err := v.Change(t.Context(), v.key, player.ID.String(), access.SeatChange{Combatants: &combatants})
		return err
	}
	if accepted, refused := give("bo", "bo"), give("cy", "nobody"); accepted != nil || refused == nil || refused.Error() != "/combatants/1: unknown" {
		t.Errorf("the changes gave %v and %v", accepted, refused)
	}
	if now, err := v.Recheck(t.Context(), player); err != nil || !slices.Equal(now.Combatants, []string{"bo"}) {
		t.Errorf("after a change: %+v, %v", now, err)
	}
	if err := v.Revoke(t.Context(), player.ID.String()); err != nil {
		t.Fatal(err)
	}
	if _, err := v.Recheck(t.Context(), player); fault.CodeOf(err) != access.Unauthorized {
		t.Errorf("after revoking: %v", err)
	}
}

func TestWithoutAConfiguredKeyAnEmptyTokenIsNone(t *testing.T) {
	if _, err := access.NewAuthenticator(newVenue(t), "").Authenticate(t.Context(), ""); fault.CodeOf(err) != access.Unauthorized {
		t.Error(err)
	}
}

func TestOnlySoManyTokensAreKeptForRetries(t *testing.T) {
	v := newVenue(t)
	seat, err := v.Add(t.Context(), v.key, access.SeatChange{Role: new(access.Player)}, "")
	for n := 0; err == nil && n <= 1000; n++ {
		_, err = v.ReplaceToken(t.Context(), v.key, seat.ID.String(), strconv.Itoa(n))
	}
	if fault.CodeOf(err) != access.TooManySeats || len(v.receipts) != 1000 {
		t.Errorf("with %d receipts: %v", len(v.receipts), err)
	}
	if _, err := v.ReplaceToken(t.Context(), v.key, seat.ID.String(), ""); err != nil {
		t.Errorf("without a key: %v", err)
	}
}
