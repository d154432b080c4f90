package rulestest

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/clinch-rpg/clinch/internal/engine"
)

var update = flag.Bool("update", false, "rewrite the playthroughs in testdata")

// Playthrough compares the fight so far, under a title, with testdata/name.txt.
// Running the test with -update writes that file.
func (tb *Table) Playthrough(name, title string) {
	tb.t.Helper()
	path := filepath.Join("testdata", name+".txt")
	got := title + "\n\n" + tb.Transcript() + "\n" + tb.standing()
	if *update {
		if err := cmp.Or(os.MkdirAll("testdata", 0o755), os.WriteFile(path, []byte(got), 0o644)); err != nil {
			tb.t.Fatalf("%v", err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		tb.t.Fatalf("%v; run the test with -update to write it", err)
	}
	if diff := gocmp.Diff(strings.ReplaceAll(string(want), "\r\n", "\n"), got); diff != "" {
		tb.t.Fatalf("the fight differs from %s; if it should, run the test with -update (-file +fight):\n%s", path, diff)
	}
}

// Transcript tells the fight so far, as a game master reads it.
func (tb *Table) Transcript() string {
	var text strings.Builder
	for _, part := range []struct {
		label string
		doc   []byte
	}{{"Options", tb.draft.Options}, {"Settings", tb.draft.Settings}} {
		if len(part.doc) > len("{}") {
			fmt.Fprintf(&text, "%s: %s\n", part.label, unquoted(part.doc))
		}
	}
	for _, doc := range tb.draft.Combatants {
		fields := decode[Object](doc)
		id, sheet := decode[string](fields["id"]), unquoted(fields["sheet"])
		delete(fields, "id")
		delete(fields, "sheet")
		fmt.Fprintf(&text, "%s: %s\n", id, strings.Trim(sheet+"; "+unquoted(Encode(fields)), "; "))
	}
	for _, step := range tb.steps {
		fmt.Fprintf(&text, "\n> %s\n", line(step.Command))
		for _, event := range step.Events {
			fmt.Fprintf(&text, "  %s  [%s]\n", event.Text, event.Rule)
		}
		if step.Outcome != "" && step.Outcome != engine.Done {
			fmt.Fprintf(&text, "  = %s\n", step.Outcome)
		}
	}
	return text.String()
}

// standing tells how the fight stands.
func (tb *Table) standing() string {
	lines := append([]string{fmt.Sprintf("In round %d:", tb.State.Round)}, tb.holds()...)
	for _, c := range tb.State.Combatants {
		lines = append(lines, c.ID+": "+cmp.Or(strings.Join(tb.Referee.ShownConditions(tb.State, c), ", "), "no conditions"))
	}
	return strings.Join(lines, "\n  ") + "\n"
}

// line writes a command as [Command] reads it, but for quotes.
func line(cmd engine.Command) string {
	text := strings.Join(strings.Fields(strings.Join([]string{cmd.Type, cmd.Actor, cmd.Target, cmd.From}, " ")), " ")
	fields := decode[Object](Encode(cmd))
	for _, name := range []string{"type", "actor", "target", "from"} {
		delete(fields, name)
	}
	if len(fields) == 0 {
		return text
	}
	return text + " {" + unquoted(Encode(fields)) + "}"
}

var unquoter = strings.NewReplacer(`":`, ": ", `,"`, ", ", `"`, "")

// unquoted writes a JSON object as a brief.
func unquoted(doc []byte) string { return unquoter.Replace(string(doc[1 : len(doc)-1])) }
