package upgrade_test

import (
	"testing"

	"github.com/clinch-rpg/clinch/internal/upgrade"
)

func TestOnlyTheBestiaryBecomesSecret(t *testing.T) {
	for stored, want := range map[string]string{
		`{"id":"thug","metadata":{"bestiary":true},"secret":false}`: `{"id":"thug","metadata":{"bestiary":true},"secret":true}`,
		`{"id":"thug","metadata":{"bestiary":true}}`:                `{"id":"thug","metadata":{"bestiary":true},"secret":true}`,
		`{"id":"thug","metadata":{"bestiary":true},"secret":true}`:  "",
		`{"id":"oda","metadata":{"bestiary":false}}`:                "",
		`{"id":"oda"}`: "",
	} {
		got, changed, err := upgrade.SecretBestiary([]byte(stored))
		if err != nil || changed != (want != "") || changed && string(got) != want || !changed && string(got) != stored {
			t.Errorf("%s became %s (changed: %t, error: %v)", stored, got, changed, err)
		}
	}
}
