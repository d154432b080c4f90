package servicetest

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/paging"
)

// Option is a condition on a request.
type Option func(*encounter.Submission)

// Key gives a request an idempotency key.
func Key(key string) Option { return func(s *encounter.Submission) { s.IdempotencyKey = key } }

// AtVersion has a command refused at any other version.
func AtVersion(want int) Option {
	return func(s *encounter.Submission) { s.IfVersion = func(version int) bool { return version == want } }
}

func submission(cmd engine.Command, options []Option) encounter.Submission {
	s := encounter.Submission{Command: cmd}
	for _, apply := range options {
		apply(&s)
	}
	return s
}

func keyOf(options []Option) string { return submission(engine.Command{}, options).IdempotencyKey }

var wholeList = paging.Request{Limit: paging.MaxLimit}

// Fight is a caller at one encounter.
type Fight struct {
	Caller
	ID string
}

// Join returns the caller at an encounter that exists.
func (c Caller) Join(id string) Fight { return Fight{c, id} }

// Elsewhere returns the same caller and encounter, at a replica that has just started.
func (f Fight) Elsewhere() Fight { return Fight{f.Caller.Elsewhere(), f.ID} }

// TryCreate starts an encounter.
func (c Caller) TryCreate(body string, options ...Option) Reply {
	return send(c, "EncounterInput", body, "Encounter", func(ctx context.Context, caller access.Caller, in encounter.Input) (any, error) {
		return c.Encounters.Create(ctx, caller, in, keyOf(options))
	})
}

// Create starts an encounter.
func (c Caller) Create(body string) Fight {
	c.T.Helper()
	return c.Join(c.TryCreate(body).Get("id").Str)
}

// TryImport makes an encounter of an archive.
func (c Caller) TryImport(archive string) Reply {
	return c.call("Encounter", func(ctx context.Context, caller access.Caller) (any, error) {
		return c.Archives.Import(ctx, caller, []byte(archive), "")
	})
}

// Import makes an encounter of an archive.
func (c Caller) Import(archive string) Fight {
	c.T.Helper()
	return c.Join(c.TryImport(archive).Get("id").Str)
}

// List lists encounters.
func (c Caller) List(filter encounter.Filter) Reply {
	c.T.Helper()
	return c.call("EncounterPage", func(ctx context.Context, caller access.Caller) (any, error) {
		return c.Encounters.List(ctx, caller, filter, wholeList)
	}).OK()
}

// TryState reads the encounter.
func (f Fight) TryState() Reply {
	return f.call("Encounter", func(ctx context.Context, caller access.Caller) (any, error) {
		return f.Encounters.Get(ctx, caller, f.ID)
	})
}

// State reads the encounter.
func (f Fight) State() Reply {
	f.T.Helper()
	return f.TryState().OK()
}

// Try sends a command.
func (f Fight) Try(command string, options ...Option) Reply {
	return send(f.Caller, "Command", command, "CommandResult", func(ctx context.Context, caller access.Caller, cmd engine.Command) (any, error) {
		sent, err := f.Encounters.Send(ctx, caller, f.ID, submission(cmd, options))
		return sent.Reply, err
	})
}

// Do sends a command.
func (f Fight) Do(command string, options ...Option) Reply {
	f.T.Helper()
	return f.Try(command, options...).OK()
}

// TryOdds asks for a command's odds.
func (f Fight) TryOdds(command string) Reply {
	return send(f.Caller, "Command", command, "Odds", func(ctx context.Context, caller access.Caller, cmd engine.Command) (any, error) {
		return f.Encounters.Odds(ctx, caller, f.ID, cmd)
	})
}

// Export returns the encounter's archive.
func (f Fight) Export() string {
	f.T.Helper()
	return f.call("Archive", func(ctx context.Context, caller access.Caller) (any, error) {
		doc, err := f.Archives.Export(ctx, caller, f.ID)
		return json.RawMessage(doc), err
	}).Body()
}

// Delete deletes the encounter.
func (f Fight) Delete() {
	f.T.Helper()
	f.call("", func(ctx context.Context, caller access.Caller) (any, error) {
		return nil, f.Encounters.Delete(ctx, caller, f.ID, nil)
	}).OK()
}

// TryEvents lists the log.
func (f Fight) TryEvents() Reply {
	return f.call("EventPage", func(ctx context.Context, caller access.Caller) (any, error) {
		return f.Encounters.Events(ctx, caller, f.ID, wholeList)
	})
}

// Events lists the log.
func (f Fight) Events() Reply {
	f.T.Helper()
	return f.TryEvents().OK()
}

// Rolls lists every roll.
func (f Fight) Rolls() Reply {
	f.T.Helper()
	return f.call("RollPage", func(ctx context.Context, caller access.Caller) (any, error) {
		return f.Encounters.Rolls(ctx, caller, f.ID, encounter.RollFilter{}, wholeList)
	}).OK()
}

// Grapples lists every grapple so far.
func (f Fight) Grapples() Reply { return f.GrapplesBy(encounter.GrappleFilter{}) }

// GrapplesBy lists the grapples that a filter picks.
func (f Fight) GrapplesBy(filter encounter.GrappleFilter) Reply {
	f.T.Helper()
	return f.call("GrapplePage", func(ctx context.Context, caller access.Caller) (any, error) {
		return f.Encounters.Grapples(ctx, caller, f.ID, filter, wholeList)
	}).OK()
}

// Actions lists all that the caller may do.
func (f Fight) Actions() Reply { return f.ActionsBy(engine.ActionFilter{}) }

// ActionsBy lists the actions that a filter picks.
func (f Fight) ActionsBy(filter engine.ActionFilter) Reply {
	f.T.Helper()
	return f.call("ActionPage", func(ctx context.Context, caller access.Caller) (any, error) {
		return f.Encounters.Actions(ctx, caller, f.ID, encounter.ActionQuery{ActionFilter: filter}, wholeList)
	}).OK()
}

// Seats lists the encounter's seats.
func (f Fight) Seats() Reply {
	f.T.Helper()
	return f.call("SeatPage", func(ctx context.Context, caller access.Caller) (any, error) {
		seats, err := f.Encounters.Seats(ctx, caller, f.ID)
		return paging.Page[access.Seat]{Items: seats}, err
	}).OK()
}

// AddSeat makes a seat.
func (f Fight) AddSeat(body string, options ...Option) Reply {
	f.T.Helper()
	return f.addSeat(f.Encounters.ManageSeats, f.ID, "NewSeat", body, options)
}

// Seat makes a seat, and returns it as a caller.
func (f Fight) Seat(role string, combatants ...string) Fight {
	f.T.Helper()
	f.token = f.AddSeat(seatInput(role, combatants)).Get("token").Str
	return f
}

func seatInput(role string, combatants []string) string {
	return fmt.Sprintf(`{"role": %q, "combatants": %s}`, role, AsJSON(append([]string{}, combatants...)))
}

func (c Caller) addSeat(manage func(context.Context, access.Caller, string, func(access.Seating) error) error, id, schema, body string, options []Option) Reply {
	c.T.Helper()
	var issued access.NewSeat
	reply := send(c, "SeatInput", body, schema, func(ctx context.Context, caller access.Caller, in access.SeatChange) (any, error) {
		err := manage(ctx, caller, id, func(seating access.Seating) (err error) {
			issued, err = seating.Add(ctx, caller, in, keyOf(options))
			return err
		})
		return issued, err
	})
	reply.Replayed = issued.Replayed
	return reply.OK()
}
