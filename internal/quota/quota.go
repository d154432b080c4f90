// Package quota bounds what each owner may store.
package quota

import (
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// Exceeded refuses what would take an owner past a quota.
const Exceeded fault.Code = "quota_exceeded"

// Usage is what one owner has stored.
type Usage struct {
	Encounters, Campaigns int
	Bytes                 Bytes
}

// Limits are the most that each owner may store. A zero field sets none.
type Limits Usage

// OnEncounters returns the limits that can stop a new encounter.
func (l Limits) OnEncounters() Limits { return Limits{Encounters: l.Encounters, Bytes: l.Bytes} }

// OnCampaigns returns the limits that can stop a new campaign.
func (l Limits) OnCampaigns() Limits { return Limits{Campaigns: l.Campaigns, Bytes: l.Bytes} }

// OnBytes returns the limit that can stop anything else.
func (l Limits) OnBytes() Limits { return Limits{Bytes: l.Bytes} }

// A seat may read a refusal, so it names no encounter.
const deleteEncounters = "GET /v1/encounters?status=ended lists the finished ones, and each can be exported first"

// Check refuses a usage that is over a limit.
func (l Limits) Check(u Usage) error {
	switch {
	case l.Encounters > 0 && u.Encounters > l.Encounters:
		return fault.Refuse(Exceeded, "This server keeps %d encounters for each owner, ended ones included; delete %d of them. %s.",
			l.Encounters, u.Encounters-l.Encounters, deleteEncounters)
	case l.Campaigns > 0 && u.Campaigns > l.Campaigns:
		return fault.Refuse(Exceeded, "This server keeps %d campaigns for each owner; delete %d of them, which deletes their encounters too. GET /v1/campaigns lists them.",
			l.Campaigns, u.Campaigns-l.Campaigns)
	case l.Bytes > 0 && u.Bytes > l.Bytes:
		return fault.Refuse(Exceeded, "This server stores %s for each owner, and this needs over %s more; delete long encounters, or characters. %s.",
			l.Bytes, u.Bytes-l.Bytes, deleteEncounters)
	}
	return nil
}

// Bytes is a size that reads and prints as people write it.
type Bytes int64

func (b Bytes) String() string { return humanize.Bytes(uint64(max(b, 0))) }

// Set reads a size such as 500MB, 2 GiB or 1000000.
func (b *Bytes) Set(text string) error {
	size, err := humanize.ParseBytes(text)
	// A comma is a decimal mark to many, and would be dropped.
	if err != nil || size > math.MaxInt64 || strings.Contains(text, ",") {
		return fmt.Errorf("%q is not a size such as 500MB or 1.5GB", text)
	}
	*b = Bytes(size)
	return nil
}
