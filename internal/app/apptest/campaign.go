package apptest

import (
	"fmt"
	"net/http"
	"strings"
)

// Campaign is a client for one campaign. Its paths are relative to that campaign.
type Campaign struct {
	Client
	ID string
}

// Campaign starts a campaign.
func (c Client) Campaign(body string) Campaign {
	c.T.Helper()
	return c.JoinCampaign(c.OK(http.MethodPost, "/v1/campaigns", body).Get("id").String())
}

// JoinCampaign returns a client for a campaign that exists.
func (c Client) JoinCampaign(id string) Campaign {
	c.URL += "/v1/campaigns/" + id
	return Campaign{c, id}
}

// Root returns the same caller's client for any path.
func (c Campaign) Root() Client {
	c.URL = strings.TrimSuffix(c.URL, "/v1/campaigns/"+c.ID)
	return c.Client
}

// Put creates or replaces a character.
func (c Campaign) Put(id, character string) Response {
	c.T.Helper()
	return c.OK(http.MethodPut, "/characters/"+id, character)
}

// Character fetches a character.
func (c Campaign) Character(id string) Response {
	c.T.Helper()
	return c.OK(http.MethodGet, "/characters/"+id, "")
}

// Seat makes a seat, and returns a client with its token.
func (c Campaign) Seat(role string, characters ...string) Campaign {
	c.T.Helper()
	c.Token = Fight{Client: c.Client}.Seat(role, characters...).Token
	return c
}

// Encounter returns the body that starts an encounter in the campaign.
func (c Campaign) Encounter(combatants ...string) string {
	return fmt.Sprintf(`{"campaign_id": %q, "combatants": [%s]}`, c.ID, strings.Join(combatants, ","))
}

// Start starts an encounter in the campaign.
func (c Campaign) Start(combatants ...string) Fight {
	c.T.Helper()
	return c.Root().Create(c.Encounter(combatants...))
}
