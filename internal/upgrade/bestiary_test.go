package upgrade_test

import (
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/clinch-rpg/clinch/internal/app/apptest"
)

func TestOnlyThePagesBestiaryBecomesSecret(t *testing.T) {
	t.Parallel()
	url := apptest.Released(t, 7, "testdata/schema7.sql")
	db, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close(t.Context())
	_, err = db.Exec(t.Context(), `UPDATE characters SET concealed = false,
		fields = (fields::jsonb || jsonb_build_object('secret', false, 'metadata', jsonb_build_object('bestiary', id = 'crab')))::json`)
	if err != nil {
		t.Fatal(err)
	}
	client := apptest.StartOn(t, url).Client
	characters := "/v1/campaigns/" + client.OK(http.MethodGet, "/v1/campaigns", "").Get("items.0.id").Str + "/characters"
	expect(t, client.OK(http.MethodGet, characters, ""), "items.#.[id,secret]", `[["hero",false],["crab",true]]`)
	expect(t, client.As("format-2-seat").OK(http.MethodGet, characters, ""), "items.#.id", `["hero"]`)
}
