//go:build external

package planarally_test

import (
	"crypto/rand"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/clinch-rpg/clinch/internal/web/browsertest"
)

// It leaves two accounts and a game behind for each fight, so give it a PlanarAlly of its own.
func TestFightsInPlanarAlly(t *testing.T) {
	url := strings.TrimSuffix(os.Getenv("PLANARALLY_URL"), "/")
	if url == "" {
		t.Skip("set PLANARALLY_URL to the address of a running PlanarAlly, such as http://127.0.0.1:8000")
	}
	host := planarAlly{pack(t), url}
	playEachGame(t, host)
	playOnTheMap(t, host)
}

type planarAlly struct {
	mod
	url string
}

func (p planarAlly) open(t *testing.T, browser browsertest.Browser) (gm, player browsertest.Visitor) {
	t.Helper()
	gm, name := p.signUp(browser)
	post(gm, "/api/rooms", `{name: "Clinch", logo: -1}`)
	enter := func(v browsertest.Visitor) {
		v.Runs(fmt.Sprintf(`location.assign("/game/%s/Clinch")`, name))
		v.Until("state.game.raw.boardInitialized")
		// At this zoom a cell is 50 pixels, as in the stand-in.
		v.Runs("systems.position.setZoomDisplay(Math.log(10 / 7) / 1.83, {invalidate: true, updateSectors: true, sync: true})")
	}
	enter(gm)

	click(gm, "#rm-settings", "")
	click(gm, "#menu button", "DM Settings")
	click(gm, ".category", "Mods")
	gm.Sees(`input[accept=".pam"]`, "")
	gm.Uploads("clinch.pam", string(p.pam))
	click(gm, `input[accept=".pam"] + button`, "")
	// The notice would cover a menu, and stay for as long as the pointer is on it.
	click(gm, ".Vue-Toastification__toast", "Mod added")
	gm.SeesNo(".Vue-Toastification__toast", "Mod added")
	click(gm, ".modal-container:has(input[accept='.pam']) .header-close", "")
	click(gm, "#rm-settings", "")

	player, _ = p.signUp(browser)
	post(player, "/api/invite", fmt.Sprintf("{code: %q}", gm.Runs("state.game.raw.invitationCode")))
	enter(player)
	for _, v := range []browsertest.Visitor{gm, player} {
		person{v}.opensChat()
	}
	return gm, player
}

func (p planarAlly) signUp(browser browsertest.Browser) (v browsertest.Visitor, name string) {
	// These are PlanarAlly's own. The last comes when a token is deleted or restored on a layer that a player lacks.
	complaints := []string{"favicon", "/api/auth", "client rect", "No local ID"}
	v, name = browser.Visit(p.url+"/api/version", append(complaints, expected...)...), rand.Text()
	v.Sees("body", "release")
	v.Runs(`localStorage.setItem("last-version", JSON.parse(document.querySelector("pre").textContent).release)`) // It has seen the news.
	v.Runs(fmt.Sprintf(`fetch("/api/register", {method: "POST", body: JSON.stringify({username: %q, password: %q})})`, name, rand.Text()))
	return v, name
}

func post(v browsertest.Visitor, path, body string) {
	v.Runs(fmt.Sprintf(`fetch(%q, {method: "POST", body: JSON.stringify(%s)})`, path, body))
}

func (planarAlly) place(gm person, token token) {
	gm.chooses(token, "Create basic token")
	gm.Until(`(e => (e.focus(), e.select(), e === document.activeElement))(document.getElementById("createtokendialog-name"))`)
	gm.Types(token.name + browsertest.Enter)
}

// click cannot miss while PlanarAlly's menus slide about.
func click(v browsertest.Visitor, selector, text string) {
	v.Until(fmt.Sprintf("(%s.click(), true)", browsertest.Find(selector, text)))
}
