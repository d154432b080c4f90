package toy

import (
	"bytes"
	"fmt"

	"github.com/clinch-rpg/clinch/internal/contract"
	"github.com/clinch-rpg/clinch/internal/rules/rulestest"
)

// Brawl seats ann, bob and cat, who take every default unless told to ask.
func Brawl(t rulestest.T, parts ...rulestest.Setup) *rulestest.Table {
	t.Helper()
	seats := []rulestest.Setup{rulestest.Schemas(Schemas{})}
	for _, id := range []string{"ann", "bob", "cat"} {
		seats = append(seats, rulestest.Traits(id, "choices: auto"))
	}
	return rulestest.New(t, Ruleset, append(seats, parts...)...)
}

// Schemas is the contract with room for one more game.
type Schemas struct{}

func (Schemas) Check(schema string, doc []byte) error {
	c, err := contract.Load()
	if err != nil {
		return err
	}
	listed := c.Spec().Components.Schemas["EncounterInput"].Value.Properties["ruleset"].Value.Enum[0]
	return c.Check(schema, bytes.Replace(doc, []byte(`"ruleset":"toy"`), fmt.Appendf(nil, `"ruleset":%q`, listed), 1))
}

func (Schemas) CheckSheet(string, []byte) error    { return nil }
func (Schemas) CheckOptions(string, []byte) error  { return nil }
func (Schemas) CheckStrictly(string, []byte) error { return nil }
