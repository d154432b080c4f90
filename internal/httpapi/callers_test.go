package httpapi_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

// A relation is how a caller is related to the encounter and the campaign that
// the requests name. The encounter is in the campaign.
type relation string

const (
	noLiveToken relation = "no live token"
	theOwner    relation = "the owner"
	otherOwner  relation = "another owner"

	encounterSeat      relation = "the encounter's"
	otherEncounterSeat relation = "another encounter's, in the campaign"
	campaignSeat       relation = "the campaign's"
	otherCampaignSeat  relation = "another campaign's, of the same owner"
)

type caller struct {
	relation relation
	// role is gm for a key.
	role, token string
}

func (c caller) isKey() bool { return c.relation == theOwner || c.relation == otherOwner }

// A policy gives the status for a caller with a live token, where success is 0.
type policy func(caller) int

var (
	everyRole = []string{"gm", "player", "spectator"}

	forTokens      policy = func(caller) int { return 0 }
	forKeys        policy = func(c caller) int { return unless(c.isKey(), 403) }
	forReaders            = within(everyRole, theOwner, campaignSeat, encounterSeat)
	forPlayers            = within(everyRole[:2], theOwner, campaignSeat, encounterSeat)
	forGameMasters        = within(everyRole[:1], theOwner, campaignSeat, encounterSeat)

	forCampaignReaders     = within(everyRole, theOwner, campaignSeat)
	forCampaignGameMasters = within(everyRole[:1], theOwner, campaignSeat)
)

// forAnyone needs no token.
var forAnyone policy

// within lets these roles through, and hides the thing from any other relation.
func within(roles []string, relations ...relation) policy {
	return func(c caller) int {
		return cmp.Or(unless(slices.Contains(relations, c.relation), 404), unless(slices.Contains(roles, c.role), 403))
	}
}

func unless(allowed bool, status int) int {
	if allowed {
		return 0
	}
	return status
}

func forListing(c caller) int {
	return unless(c.relation != encounterSeat && c.relation != otherEncounterSeat, 403)
}

func forStarting(c caller) int {
	return cmp.Or(forListing(c), unless(c.role == "gm", 403), unless(c.relation == theOwner || c.relation == campaignSeat, 422))
}

func forTheCampaignsKey(c caller) int { return cmp.Or(forCampaignReaders(c), forKeys(c)) }

func TestEveryOperationWithEveryKindOfCaller(t *testing.T) {
	server := serve(t)
	access := map[string]struct {
		policy policy
		body   string
	}{
		"createEncounter":   {forStarting, `{"campaign_id": "{campaign_id}", "combatants": [{"copy_of": "ann"}]}`},
		"listEncounters":    {policy: forListing},
		"getEncounter":      {policy: forReaders},
		"deleteEncounter":   {policy: forGameMasters},
		"sendCommand":       {forPlayers, annRolls},
		"listActions":       {policy: forReaders},
		"calculateOdds":     {forPlayers, annGrapples},
		"calculateForecast": {forReaders, `{"rounds": 1, "plan": [` + annGrapples + `]}`},
		"getAdvice":         {policy: forReaders},
		"listGrapples":      {policy: forReaders},
		"listRolls":         {policy: forReaders},
		"listEvents":        {policy: forReaders},
		"streamEvents":      {policy: forReaders},
		"createSeat":        {forGameMasters, `{"role": "gm"}`},
		"listSeats":         {policy: forGameMasters},
		"updateSeat":        {forGameMasters, `{"role": "gm"}`},
		"deleteSeat":        {policy: forGameMasters},
		"replaceSeatToken":  {policy: forGameMasters},
		"exportEncounter":   {policy: forGameMasters},

		"createCampaign":           {forKeys, `{"ruleset": "perils"}`},
		"listCampaigns":            {policy: forKeys},
		"getCampaign":              {policy: forCampaignReaders},
		"updateCampaign":           {forCampaignGameMasters, `{"name": "Fridays"}`},
		"deleteCampaign":           {policy: forTheCampaignsKey},
		"streamCampaign":           {policy: forCampaignReaders},
		"listCharacters":           {policy: forCampaignReaders},
		"getCharacter":             {policy: forCampaignReaders},
		"putCharacter":             {forCampaignGameMasters, aWrestler},
		"updateCharacter":          {forCampaignGameMasters, aWrestler},
		"deleteCharacter":          {policy: forCampaignGameMasters},
		"createCampaignSeat":       {forCampaignGameMasters, `{"role": "gm"}`},
		"listCampaignSeats":        {policy: forCampaignGameMasters},
		"updateCampaignSeat":       {forCampaignGameMasters, `{"role": "gm"}`},
		"deleteCampaignSeat":       {policy: forCampaignGameMasters},
		"replaceCampaignSeatToken": {policy: forCampaignGameMasters},

		"getMe":             {policy: forTokens},
		"resolve":           {forTokens, withFields(gym, `"command": `+annRolls)},
		"resolveOdds":       {forTokens, withFields(gym, `"command": `+annRolls)},
		"resolveActions":    {forTokens, withFields(gym, `"actor": "ann"`)},
		"importEncounter":   {forKeys, server.Create(gym).OK("GET", "/export", "").Body},
		"importCharacter":   {forTokens, characterFile(t, "vampire", "foundry.json")},
		"importCombatTable": {forTokens, typedTable},
		"getMetrics":        {policy: func(c caller) int { return unless(c.relation == theOwner, 403) }},
		"listRulesets":      {policy: forAnyone},
		"getRuleset":        {policy: forAnyone},
		"getHealth":         {policy: forAnyone},
		"getReadiness":      {policy: forAnyone},
		"getContract":       {policy: forAnyone},
		"getDocs":           {policy: forAnyone},
		"getTable":          {policy: forAnyone},
	}

	w := newWorld(t, server)
	for pattern, route := range theSpec(t).Paths.Map() {
		for method, operation := range route.Operations() {
			id := operation.OperationID
			entry, listed := access[id]
			if delete(access, id); !listed {
				t.Errorf("add an entry that says who may call %s", id)
				continue
			}
			for _, name := range slices.Sorted(maps.Keys(w.callers)) {
				c, want := w.callers[name], 0
				if entry.policy != nil {
					want = cmp.Or(unless(c.relation != noLiveToken, 401), entry.policy(c))
				}
				got := w.try(c, method, pattern, entry.body)
				same(t, id+" for "+name, got, want)
				if got == 0 && (id == "deleteEncounter" || id == "deleteCampaign") {
					w = newWorld(t, server)
				} else if got == 0 && method == "DELETE" {
					w.addVictims()
				}
			}
		}
	}
	same(t, "entries without an operation", slices.Collect(maps.Keys(access)), nil)
}

// world is an encounter in a campaign, with every kind of caller.
type world struct {
	campaign apptest.Campaign
	fight    apptest.Fight
	callers  map[string]caller
	// These are for requests to change and delete.
	encounterVictim, campaignVictim string
}

func newWorld(t *testing.T, server *apptest.Server) *world {
	t.Helper()
	revoked := server.Owner("default")
	noError(t, server.Store.RevokeKey(t.Context(), revoked.Token))
	w := &world{campaign: club(server.Client), callers: map[string]caller{
		"no token":            {relation: noLiveToken},
		"a revoked key":       {relation: noLiveToken, token: revoked.Token},
		"the owner's key":     {theOwner, "gm", server.Key},
		"another owner's key": {otherOwner, "gm", server.Owner("other").Token},
	}}
	w.fight = w.campaign.Start(annJoins, boJoins)
	w.addVictims()
	for relation, venue := range map[relation]apptest.Client{
		encounterSeat: w.fight.Client, otherEncounterSeat: w.campaign.Start(`{"copy_of": "ann"}`).Client,
		campaignSeat: w.campaign.Client, otherCampaignSeat: club(server.Client).Client,
	} {
		for _, role := range everyRole {
			for state, lapse := range map[string][3]string{
				"live": {}, "expired": {"PATCH", "", `{"expires_at": "2001-01-01T00:00:00Z"}`}, "replaced": {"POST", "/token"}, "revoked": {"DELETE"},
			} {
				name := fmt.Sprintf("%s %s seat, %s", relation, role, state)
				seat := venue.OK("POST", "/seats", fmt.Sprintf(`{"role": %q, "combatants": ["ann"]}`, role))
				w.callers[name] = caller{relation, role, seat.Get("token").String()}
				if state == "live" {
					continue
				}
				w.callers[name] = caller{noLiveToken, role, seat.Get("token").String()}
				if renewed := venue.OK(lapse[0], "/seats/"+seat.Get("id").String()+lapse[1], lapse[2]).Get("token"); renewed.Exists() {
					w.callers[name+", by its new token"] = caller{relation, role, renewed.String()}
				}
			}
		}
	}
	return w
}

func (w *world) addVictims() {
	w.campaign.Put("victim", aWrestler)
	w.encounterVictim = w.fight.OK("POST", "/seats", `{"role": "spectator"}`).Get("id").String()
	w.campaignVictim = w.campaign.OK("POST", "/seats", `{"role": "spectator"}`).Get("id").String()
}

// try returns the status of a refusal, or 0.
func (w *world) try(c caller, method, pattern, body string) int {
	seat := w.encounterVictim
	if strings.Contains(pattern, "{campaign_id}") {
		seat = w.campaignVictim
	}
	fill := strings.NewReplacer("{encounter_id}", w.fight.ID, "{campaign_id}", w.campaign.ID, "{seat_id}", seat, "{character_id}", "victim", "{ruleset_id}", "perils")
	client, path := w.campaign.Root().As(c.token), fill.Replace(pattern)
	if strings.HasSuffix(path, "/advice") {
		path += "?actor=ann&target=bo&rounds=1"
	}
	var status int
	if strings.HasSuffix(path, "/stream") {
		status = statusOf(client.T, client.Request(method, path, ""))
	} else {
		status = client.Send(method, path, fill.Replace(body)).Status
	}
	return unless(status/100 == 2, status)
}
