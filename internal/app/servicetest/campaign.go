package servicetest

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/campaign"
)

// Campaign is a caller at one campaign.
type Campaign struct {
	Caller
	ID string
}

// Campaign starts a campaign.
func (c Caller) Campaign(body string) Campaign {
	c.T.Helper()
	created := send(c, "CampaignInput", body, "Campaign", func(ctx context.Context, caller access.Caller, in campaign.Input) (any, error) {
		return c.Campaigns.Create(ctx, caller, in, "")
	})
	return Campaign{c, created.Get("id").Str}
}

// Patch changes the campaign's setup.
func (c Campaign) Patch(patch string) {
	c.T.Helper()
	send(c.Caller, "CampaignPatch", patch, "Campaign", func(ctx context.Context, caller access.Caller, patch json.RawMessage) (any, error) {
		return c.Campaigns.Patch(ctx, caller, c.ID, patch, campaign.Preconditions{})
	}).OK()
}

// TryPut creates or replaces a character.
func (c Campaign) TryPut(id, character string) Reply {
	return send(c.Caller, "CharacterInput", character, "Character", func(ctx context.Context, caller access.Caller, doc json.RawMessage) (any, error) {
		return c.Campaigns.PutCharacter(ctx, caller, c.ID, id, doc, campaign.Preconditions{})
	})
}

// Put creates or replaces a character.
func (c Campaign) Put(id, character string) Reply {
	c.T.Helper()
	return c.TryPut(id, character).OK()
}

// TryPatchCharacter changes a character.
func (c Campaign) TryPatchCharacter(id, patch string) Reply {
	return send(c.Caller, "CharacterPatch", patch, "Character", func(ctx context.Context, caller access.Caller, patch json.RawMessage) (any, error) {
		return c.Campaigns.PatchCharacter(ctx, caller, c.ID, id, patch, campaign.Preconditions{})
	})
}

// TryDeleteCharacter deletes a character.
func (c Campaign) TryDeleteCharacter(id string) Reply {
	return c.call("", func(ctx context.Context, caller access.Caller) (any, error) {
		return nil, c.Campaigns.DeleteCharacter(ctx, caller, c.ID, id, campaign.Preconditions{})
	})
}

// TryCharacter reads a character.
func (c Campaign) TryCharacter(id string) Reply {
	return c.call("Character", func(ctx context.Context, caller access.Caller) (any, error) {
		return c.Campaigns.Character(ctx, caller, c.ID, id)
	})
}

// Character reads a character.
func (c Campaign) Character(id string) Reply {
	c.T.Helper()
	return c.TryCharacter(id).OK()
}

// Characters lists the characters that the caller may read.
func (c Campaign) Characters() Reply {
	c.T.Helper()
	return c.call("CharacterPage", func(ctx context.Context, caller access.Caller) (any, error) {
		return c.Campaigns.Characters(ctx, caller, c.ID, wholeList)
	}).OK()
}

// Seat makes a seat, and returns it as a caller.
func (c Campaign) Seat(role string, characters ...string) Campaign {
	c.T.Helper()
	c.token = c.addSeat(c.Campaigns.ManageSeats, c.ID, "NewCampaignSeat", seatInput(role, characters), nil).Get("token").Str
	return c
}

// Encounter returns the body that starts an encounter in the campaign.
func (c Campaign) Encounter(combatants ...string) string {
	return fmt.Sprintf(`{"campaign_id": %q, "combatants": [%s]}`, c.ID, strings.Join(combatants, ","))
}

// Start starts an encounter in the campaign.
func (c Campaign) Start(combatants ...string) Fight {
	c.T.Helper()
	return c.Create(c.Encounter(combatants...))
}
