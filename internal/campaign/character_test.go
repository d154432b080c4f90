package campaign_test

import (
	"fmt"
	"testing"

	st "github.com/clinch-rpg/clinch/internal/app/servicetest"
	"github.com/clinch-rpg/clinch/internal/campaign"
)

const (
	aWrestler = `{"sheet": ` + st.Wrestler + `}`
	annJoins  = `{"character": "ann"}`
	boJoins   = `{"character": "bo"}`
)

// club is a Powers & Perils campaign with the characters ann and bo.
func club(owner st.Caller) st.Campaign {
	owner.T.Helper()
	c := owner.Campaign(`{"ruleset": "perils", "options": {"figures": "approximate"}}`)
	c.Put("ann", aWrestler)
	c.Put("bo", aWrestler)
	return c
}

func TestACampaignHasAThousandCharacters(t *testing.T) {
	owner := st.SoleOwner(t)
	c := club(owner)
	owner.SQL(fmt.Sprintf(`
		INSERT INTO characters (campaign_id, created_at, updated_at, position, version, concealed, concealed_there, id, fields)
		SELECT campaign_id, created_at, updated_at, n, 1, false, false, 'c' || n, fields FROM characters, generate_series(3, %d) n WHERE id = 'ann'
		RETURNING id`, campaign.MaxCharacters-1))
	c.Put("last", aWrestler)
	c.TryPut("more", aWrestler).IsRefused("too_many_characters")
	c.Put("last", aWrestler)
}
