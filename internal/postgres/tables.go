package postgres

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/clinch-rpg/clinch/internal/dice"
	"github.com/clinch-rpg/clinch/internal/encounter"
	"github.com/clinch-rpg/clinch/internal/engine"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

// owned is a record with the change that writes it.
type owned[T any] struct {
	change *changeRow
	record *T
}

type (
	commandRow = owned[encounter.CommandRecord]
	eventRow   = owned[encounter.Event]
	rollRow    = owned[encounter.Roll]
	grappleRow = owned[engine.HoldRecord]
	receiptRow = owned[receipt.Receipt]
)

func encounterColumn[T any]() column[owned[T]] {
	return uuidColumn("encounter_id", func(r *owned[T]) uuid.UUID { return r.change.Record.ID })
}

func stamped[T any](stamp func(*T) *encounter.Stamp, own ...column[owned[T]]) columns[owned[T]] {
	return append(columns[owned[T]]{
		encounterColumn[T](),
		intColumn("version", func(r *owned[T]) int { return stamp(r.record).Version }),
		intColumn("command_id", func(r *owned[T]) int { return stamp(r.record).CommandID }),
		boolColumn("undone", func(r *owned[T]) bool { return stamp(r.record).Undone }),
		timeColumn("created_at", func(r *owned[T]) time.Time { return stamp(r.record).CreatedAt }),
	}, own...)
}

var commandsTable = newTable("commands", "", stamped(
	func(c *encounter.CommandRecord) *encounter.Stamp { return &c.Stamp },
	textColumn("type", func(r *commandRow) string { return r.record.Type }),
	nullableText("outcome", func(r *commandRow) *string { return (*string)(r.record.Outcome) }),
	jsonColumn("sent_by", func(r *commandRow) *encounter.Sender { return &r.record.SentBy }),
	rawColumn("body", func(r *commandRow) []byte { return r.record.Body }),
	rawColumn("undo_point", func(r *commandRow) []byte { return r.record.UndoPoint }),
	nullableInt("base", func(r *commandRow) *int { return r.change.baseVersion() }),
	bytesColumn("undo_patch", func(r *commandRow) []byte { return r.change.undoPatch }),
))

var eventsTable = newTable("events", "", stamped(
	func(e *encounter.Event) *encounter.Stamp { return &e.Stamp },
	intColumn("seq", func(r *eventRow) int { return r.record.Seq }),
	intColumn("round", func(r *eventRow) int { return r.record.Round }),
	textColumn("type", func(r *eventRow) string { return r.record.Type }),
	textColumn("rule", func(r *eventRow) string { return r.record.Rule }),
	textColumn("text", func(r *eventRow) string { return r.record.Text }),
	optionalText("outcome", func(r *eventRow) string { return string(r.record.Outcome) }),
	rawColumn("data", func(r *eventRow) []byte { return r.record.Data }),
	jsonColumn("sent_by", func(r *eventRow) *encounter.Sender { return &r.record.SentBy }),
	jsonColumn("secrecy", func(r *eventRow) *engine.Secrecy[engine.EventContent] { return r.record.Secrecy }),
))

var rollsTable = newTable("rolls", "", stamped(
	func(r *encounter.Roll) *encounter.Stamp { return &r.Stamp },
	intColumn("id", func(r *rollRow) int { return r.record.ID }),
	intColumn("round", func(r *rollRow) int { return r.record.Round }),
	nullableInt("line", func(r *rollRow) *int { return r.record.Line }),
	nullableInt("total", func(r *rollRow) *int { return r.record.Total }),
	nullableInt("counter", func(r *rollRow) *int { return r.record.Counter }),
	textColumn("combatant", func(r *rollRow) string { return r.record.Combatant }),
	textColumn("name", func(r *rollRow) string { return r.record.Name }),
	textColumn("rule", func(r *rollRow) string { return r.record.Rule }),
	textColumn("source", func(r *rollRow) string { return r.record.Source }),
	textColumn("expression", func(r *rollRow) string { return r.record.Expression }),
	optionalText("combatant_name", func(r *rollRow) string { return r.record.CombatantName }),
	optionalText("label", func(r *rollRow) string { return r.record.Label }),
	optionalText("result", func(r *rollRow) string { return r.record.Result }),
	optionalText("commitment", func(r *rollRow) string { return r.record.Commitment }),
	jsonColumn("dice", func(r *rollRow) *[]dice.Die { return &r.record.Dice }),
	jsonColumn("terms", func(r *rollRow) *[]engine.Term { return &r.record.Terms }),
	jsonColumn("secrecy", func(r *rollRow) *engine.Secrecy[engine.RollContent] { return r.record.Secrecy }),
))

var grapplesTable = newTable("grapples", `
	ON CONFLICT (encounter_id, id) DO UPDATE
	SET fields = excluded.fields, control = NULL, immobilized = NULL, secret = excluded.secret,
		ended_round = excluded.ended_round, end_reason = excluded.end_reason`,
	columns[grappleRow]{
		encounterColumn[engine.HoldRecord](),
		intColumn("id", func(r *grappleRow) int { return r.record.ID }),
		textColumn("holder", func(r *grappleRow) string { return r.record.Holder }),
		textColumn("held", func(r *grappleRow) string { return r.record.Held }),
		rawColumn("fields", func(r *grappleRow) []byte { return jsondoc.OrEmpty(r.record.Fields) }),
		intColumn("started_round", func(r *grappleRow) int { return r.record.StartedRound }),
		nullableInt("ended_round", func(r *grappleRow) *int { return r.record.EndedRound }),
		nullableText("end_reason", func(r *grappleRow) *string { return r.record.EndReason }),
		boolColumn("undone", func(r *grappleRow) bool { return r.record.Undone }),
		jsonColumn("secret", func(r *grappleRow) *[]string {
			if r.record.Secret == nil {
				return nil
			}
			return &r.record.Secret
		}),
	})

var receiptsTable = newTable("receipts", "", columns[receiptRow]{
	encounterColumn[receipt.Receipt](),
	intColumn("version", func(r *receiptRow) int { return r.record.Version }),
	bytesColumn("scope", func(r *receiptRow) []byte { return r.record.Scope[:] }),
	bytesColumn("request", func(r *receiptRow) []byte { return slices.Concat(r.record.Request[:], r.record.Sorted[:]) }),
	nullableInt("base", func(r *receiptRow) *int { return r.change.replyBase }),
	bytesColumn("reply", func(r *receiptRow) []byte { return r.record.Body }),
})
