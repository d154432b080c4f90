package campaign

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/catalog"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/paging"
	"github.com/clinch-rpg/clinch/internal/quota"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// Service carries out requests about campaigns.
type Service struct {
	Store Store
	Games catalog.Catalog
	Quota quota.Limits
	// DeleteEncounter deletes one of a campaign's encounters, and closes its streams.
	DeleteEncounter func(ctx context.Context, caller access.Caller, id string, ifVersion func(int) bool) error
	// Changed has the streams of a campaign or an encounter look again.
	Changed func(id uuid.UUID)
}

// Input describes a campaign to create.
type Input struct {
	engine.Draft
	Ruleset string `json:"ruleset"`
}

// Preconditions are what a sender attaches to a change.
type Preconditions struct {
	IdempotencyKey string
	// IfVersion, if set, must accept the present version: 0 for what does not exist.
	IfVersion func(version int) bool
}

func (c Preconditions) check(what string, version int) error {
	switch {
	case c.IfVersion == nil || c.IfVersion(version):
		return nil
	case version == 0:
		return fault.Refuse(fault.VersionMismatch, "The %s does not exist; leave If-Match out to create it.", what)
	}
	return fault.Refuse(fault.VersionMismatch, "The %s is at version %d, which If-Match or If-None-Match rules out; read it again, and resend if the change still makes sense.", what, version)
}

// Create starts a campaign. The reply's Body is a [Campaign].
func (s *Service) Create(ctx context.Context, caller access.Caller, in Input, idempotencyKey string) (receipt.Reply, error) {
	if err := caller.NeedKey("create a campaign"); err != nil {
		return receipt.Reply{}, err
	}
	attempt := caller.Attempt("campaigns", idempotencyKey, jsondoc.MustEncode(in))
	if replay, err := attempt.Replay(ctx, s.Store); err != nil || replay.Replayed {
		return replay, err
	}
	referee, err := s.Games.Referee(in.Ruleset)
	if err != nil {
		return receipt.Reply{}, err
	}
	setup, err := referee.NewSetup(in.Draft)
	if err != nil {
		return receipt.Reply{}, err
	}
	c := &Campaign{ID: uuid.Must(uuid.NewV7()), Owner: caller.Owner, Ruleset: in.Ruleset}
	record := c.revise(setup)
	reply := c.reply(c.Version, c)
	if err := s.Store.CreateCampaign(ctx, record, attempt.Receipt(reply), s.Quota.OnCampaigns()); !errors.Is(err, receipt.ErrTaken) {
		return reply, err
	}
	return attempt.Replay(ctx, s.Store)
}

func (c *Campaign) reply(version int, body any) receipt.Reply {
	return receipt.Reply{ResourceID: c.ID, Version: version, Body: jsondoc.MustEncode(body)}
}

// List returns a page of the key owner's campaigns, newest first.
func (s *Service) List(ctx context.Context, caller access.Caller, filter Filter, request paging.Request) (page paging.Page[*Campaign], err error) {
	if err := caller.NeedKey("list campaigns"); err != nil {
		return page, err
	}
	records, err := paging.Stored[Record, paging.Place]{
		Start: paging.Request.Place,
		Read: func(after paging.Place, limit int) ([]Record, error) {
			return s.Store.Campaigns(ctx, caller.Owner, filter, after, limit)
		},
		Cursor: func(r Record) paging.Place { return paging.Place{CreatedAt: r.CreatedAt, ID: r.ID} },
		Size:   func(r Record) int { return len(r.Setup) },
	}.Page(request)
	if err != nil {
		return page, err
	}
	return paging.Convert(records, func(r Record) (*Campaign, error) { return OpenFor(caller, r, s.Games) })
}

// Get returns a campaign that the caller reaches.
func (s *Service) Get(ctx context.Context, caller access.Caller, id string) (*Campaign, error) {
	parsed, err := ParseID(caller, id)
	if err != nil {
		return nil, err
	}
	record, err := s.Store.Campaign(ctx, parsed)
	if err != nil {
		return nil, orNotFound(err)
	}
	return OpenFor(caller, record, s.Games)
}

// Patch changes a campaign's setup. Encounters that have started keep their
// own. The reply's Body is a [Campaign].
func (s *Service) Patch(ctx context.Context, caller access.Caller, id string, patch json.RawMessage, preconditions Preconditions) (receipt.Reply, error) {
	req := request{to: "change a campaign", path: "PATCH", body: patch, Preconditions: preconditions}
	return s.change(ctx, caller, id, req, func(c *Campaign, locked Locked) (receipt.Reply, error) {
		if err := preconditions.check("campaign", c.Version); err != nil {
			return receipt.Reply{}, err
		}
		fields := jsondoc.AsObject(patch)
		if fields["ruleset"] != nil && fields.Text("ruleset") != c.Ruleset {
			return receipt.Reply{}, fault.At("/ruleset", "a campaign's ruleset cannot change; leave it out, or create another campaign")
		}
		setup, err := c.referee.PatchedSetup(c.Setup, fields.Without("id", "ruleset", "version", "created_at", "updated_at"))
		if err != nil {
			return receipt.Reply{}, err
		}
		record := c.revise(setup)
		return c.reply(c.Version, c), locked.Update(ctx, record)
	})
}

// Delete removes a campaign with its characters, seats and encounters. Those go
// first, one at a time, so that no campaign is too large to delete.
func (s *Service) Delete(ctx context.Context, caller access.Caller, id string, preconditions Preconditions) error {
	for {
		var encounters []uuid.UUID
		var campaignID uuid.UUID
		err := s.lock(ctx, caller, id, "delete a campaign", func(c *Campaign, locked Locked) (err error) {
			if err := caller.NeedKey("delete a campaign"); err != nil {
				return err
			}
			if err := preconditions.check("campaign", c.Version); err != nil {
				return err
			}
			if encounters, err = locked.EncounterIDs(ctx, false); err != nil || len(encounters) > 0 {
				return err
			}
			campaignID = c.ID
			return locked.Delete(ctx, keepCreation)
		})
		if err != nil {
			return err
		}
		if len(encounters) == 0 {
			s.Changed(campaignID)
			return nil
		}
		for _, encounterID := range encounters {
			if err := s.DeleteEncounter(ctx, caller, encounterID.String(), nil); err != nil && fault.CodeOf(err) != fault.NotFound {
				return err
			}
		}
		preconditions = Preconditions{} // it is too late to refuse
	}
}

// keepCreation spares the reply that made a campaign, so that a late retry does
// not make another. Unlike a character's, it holds no secret.
func keepCreation(reply []byte) []byte {
	if fields := jsondoc.AsObject(reply); fields["ruleset"] == nil || string(fields["version"]) != "1" {
		return nil
	}
	return reply
}

// request is a change that may be retried.
type request struct {
	// to says what it does, for a caller who may not.
	to, path string
	body     json.RawMessage
	Preconditions
}

// change runs do on a locked campaign, unless the request has been answered before.
func (s *Service) change(ctx context.Context, caller access.Caller, id string, req request, do func(*Campaign, Locked) (receipt.Reply, error)) (reply receipt.Reply, err error) {
	err = s.lock(ctx, caller, id, req.to, func(c *Campaign, locked Locked) (err error) {
		attempt := caller.Attempt(c.ID.String()+" "+req.path, req.IdempotencyKey, req.body)
		if reply, err = attempt.Replay(ctx, locked); err != nil || reply.Replayed {
			return err
		}
		if reply, err = do(c, locked); err != nil {
			return err
		}
		if err := locked.Keep(ctx, attempt.Receipt(reply)); err != nil {
			return err
		}
		return locked.CheckQuota(ctx, c.Owner, s.Quota.OnBytes())
	})
	return reply, err
}

// lock runs do for a game master of the campaign, with no other writer.
func (s *Service) lock(ctx context.Context, caller access.Caller, id, to string, do func(*Campaign, Locked) error) error {
	parsed, err := ParseID(caller, id)
	if err != nil {
		return err
	}
	if err := caller.NeedGameMaster(to); err != nil {
		return err
	}
	return orNotFound(s.Store.LockCampaign(ctx, parsed, func(record Record, locked Locked) error {
		c, err := OpenFor(caller, record, s.Games)
		if err != nil {
			return err
		}
		return do(c, locked)
	}))
}

// ErrNoCampaign refuses an id that is unknown, or out of the caller's reach.
var ErrNoCampaign = fault.Refuse(fault.NotFound, "There is no such campaign for this key or token; check the id.")

// ParseID refuses, without a query, an id that the caller cannot reach.
func ParseID(caller access.Caller, id string) (uuid.UUID, error) {
	parsed, err := uuid.Parse(id)
	if err != nil || !caller.IsKey() && !caller.SitsIn(parsed) {
		return uuid.Nil, ErrNoCampaign
	}
	return parsed, nil
}

// OpenFor reads a record that the caller reaches.
func OpenFor(caller access.Caller, record Record, games catalog.Catalog) (*Campaign, error) {
	if !caller.Reaches(record.Owner, uuid.Nil, record.ID) {
		return nil, ErrNoCampaign
	}
	referee, err := games.Referee(record.Ruleset)
	if err != nil {
		return nil, fmt.Errorf("campaign %s has the unknown ruleset %q", record.ID, record.Ruleset)
	}
	return Open(record, referee)
}

func orNotFound(err error) error {
	if errors.Is(err, fault.ErrMissing) {
		return ErrNoCampaign
	}
	return err
}
