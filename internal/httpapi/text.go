package httpapi

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/munnerz/goautoneg"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/fair"
	"github.com/clinch-rpg/clinch/internal/paging"
)

func wantsText(ctx context.Context, format, mediaType string) bool {
	if format != "" {
		return format != "json"
	}
	c := callOf(ctx)
	c.Header().Add("Vary", "Accept")
	// JSON wins a tie, as axios's default of "application/json, text/plain" needs.
	accepted := goautoneg.ParseAccept(c.request.Header.Get("Accept"))
	var text, json float64
	for _, a := range accepted {
		switch a.Type + "/" + a.SubType {
		case mediaType:
			text = a.Q
		case "application/json":
			json = a.Q
		}
	}
	return text > json
}

// pages calls visit on each page of a list.
type pages[T any] func(visit func([]T) error) error

// readAll goes through a whole list, or as many items as the request's limit. It
// reads the first page at once, so that a refusal comes before any output.
func readAll[T any](ctx context.Context, request paging.Request, read func(paging.Request) (paging.Page[T], error)) (pages[T], error) {
	left := cmp.Or(request.Limit, math.MaxInt)
	request.Limit = min(left, paging.MaxLimit)
	page, err := read(request)
	return func(visit func([]T) error) error {
		for {
			if err := visit(page.Items); err != nil {
				return err
			}
			if left -= len(page.Items); left == 0 || page.Next == nil {
				return nil
			}
			if err := fair.SlotOf(ctx).Await(ctx); err != nil {
				return err
			}
			if page, err = read(paging.Request{After: *page.Next, Limit: min(left, paging.MaxLimit)}); err != nil {
				return err
			}
		}
	}, err
}

// transcript is the log as text, one event a line.
type transcript pages[encounter.Event]

func (events transcript) VisitListEventsResponse(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	round := 0
	return events(func(page []encounter.Event) error {
		var text bytes.Buffer
		for _, event := range page {
			if event.Round != round {
				round = event.Round
				fmt.Fprintf(&text, "== Round %d ==\n", round)
			}
			if event.Undone {
				text.WriteString("(undone) ")
			}
			fmt.Fprintf(&text, "%s [%s]\n", oneLine(event.Text), event.Rule)
		}
		_, err := text.WriteTo(w)
		return err
	})
}

// oneLine keeps users' text from forging a line, or steering a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}

// rollsCSV is the roll history for a spreadsheet.
type rollsCSV pages[encounter.Roll]

var csvHeader = []string{
	"id", "command_id", "version", "round", "combatant", "name", "label", "expression", "source",
	"faces", "terms", "line", "total", "result", "undone", "commitment", "counter", "created_at",
	"combatant_name", "entered",
}

func (rolls rollsCSV) VisitListRollsResponse(w http.ResponseWriter) error {
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="rolls.csv"`)
	rows := [][]string{csvHeader}
	return rolls(func(page []encounter.Roll) error {
		for _, r := range page {
			rows = append(rows, csvRow(&r))
		}
		var text bytes.Buffer
		out := csv.NewWriter(&text)
		out.UseCRLF = true
		if err := out.WriteAll(rows); err != nil {
			return err
		}
		rows = nil
		_, err := text.WriteTo(w)
		return err
	})
}

func csvRow(r *encounter.Roll) []string {
	return []string{
		number(&r.ID), number(&r.CommandID), number(&r.Version), number(&r.Round),
		cell(r.Combatant), cell(r.Name), cell(r.Label), cell(r.Expression), cell(r.Source),
		dice.Join(r.Dice, " "), cell(termsText(r.Terms)), number(r.Line), number(r.Total), cell(r.Result),
		strconv.FormatBool(r.Undone), cell(r.Commitment), number(r.Counter), r.CreatedAt.Format(time.RFC3339),
		cell(r.CombatantName), enteredColumn(r),
	}
}

// enteredColumn names the column that holds what someone typed in, if the reader sees it.
func enteredColumn(r *encounter.Roll) string {
	switch {
	case r.Source == engine.ServerDice:
		return ""
	case len(r.Dice) > 0:
		return "faces"
	case r.Total != nil:
		return "total"
	case r.Result != "":
		return "result"
	}
	return ""
}

func number(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

func termsText(terms []engine.Term) string {
	parts := make([]string, len(terms))
	for i, term := range terms {
		parts[i] = fmt.Sprintf("%s %+d", term.Label, term.Value)
	}
	return strings.Join(parts, " | ")
}

// cell keeps text from being read as a formula, by putting an apostrophe before
// it. In many locales a spreadsheet splits cells at semicolons and ignores the
// quotes around them, so what follows one is guarded too.
func cell(text string) string {
	parts := strings.Split(oneLine(text), ";")
	for i, part := range parts {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(part, func(r rune) bool { return r == '"' || !unicode.IsGraphic(r) || unicode.IsSpace(r) }))
		if strings.ContainsRune("=+-@＝＋－＠", first) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
